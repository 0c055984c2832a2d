#include "engine/physics/ring.hpp"

#include <algorithm>

namespace engine {

Ring ringOf(std::span<const Shape> polygons) {
    Ring ring{.outer = 0};
    for (const Shape& polygon : polygons) {
        for (const Vector2& corner : polygon.points) {
            ring.outer = std::max(ring.outer, corner.magnitude() * 1.01F);
        }
        if (contains(polygon.points, {})) {
            ring.inner = closestOnOutline(polygon.points, {}).magnitude() * 0.99F;
        }
    }
    return ring;
}

}  // namespace engine
