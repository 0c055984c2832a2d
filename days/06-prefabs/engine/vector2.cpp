#include "engine/vector2.hpp"

#include <cmath>

namespace engine {

Vector2 Vector2::operator+(Vector2 other) const {
    return {x + other.x, y + other.y};
}

Vector2 Vector2::operator-(Vector2 other) const {
    return {x - other.x, y - other.y};
}

Vector2 Vector2::operator*(float factor) const {
    return {x * factor, y * factor};
}

Vector2 Vector2::rotated(float radians) const {
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    return {x * cosine - y * sine, x * sine + y * cosine};
}

}  // namespace engine
