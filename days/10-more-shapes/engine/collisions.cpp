#include "engine/collisions.hpp"

#include <algorithm>

namespace engine {

Vector2 edgeNormal(std::span<const Vector2> polygon, std::size_t corner) {
    const std::size_t next = corner + 1 < polygon.size() ? corner + 1 : 0;
    return (polygon[next] - polygon[corner]).orthogonal();
}

Interval project(std::span<const Vector2> points, Vector2 axis) {
    Interval shadow;
    for (const Vector2& point : points) {
        const float place = point.dot(axis);
        shadow.min = std::min(shadow.min, place);
        shadow.max = std::max(shadow.max, place);
    }
    return shadow;
}

bool areApart(Interval a, Interval b) {
    return a.max <= b.min || b.max <= a.min;
}

bool overlaps(std::span<const Vector2> a, std::span<const Vector2> b) {
    bool hasAxis = false;
    for (const std::span<const Vector2> polygon : {a, b}) {
        for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
            // Normalising would round, and shapes that only touch might then seem to overlap.
            const Vector2 axis = edgeNormal(polygon, corner);
            if (axis == Vector2{}) {
                continue;
            }
            if (areApart(project(a, axis), project(b, axis))) {
                return false;
            }
            hasAxis = true;
        }
    }
    return hasAxis;
}

bool contains(std::span<const Vector2> polygon, Vector2 point) {
    return overlaps(polygon, std::span(&point, 1));
}

}  // namespace engine
