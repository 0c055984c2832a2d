#include "platform/affine.hpp"

#include <cmath>

namespace platform {

float Affine::scaleX() const {
    return std::hypot(a, b);
}

float Affine::scaleY() const {
    return std::hypot(c, d);
}

float Affine::meanScale() const {
    return std::sqrt(std::abs(a * d - b * c));
}

}  // namespace platform
