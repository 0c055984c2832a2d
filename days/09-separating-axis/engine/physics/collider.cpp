#include "engine/physics/collider.hpp"

#include "engine/collisions.hpp"
#include "engine/core/game_object.hpp"
#include "engine/graphics/polygon.hpp"

namespace engine {

bool Collider::overlaps(const Collider& other) const {
    return engine::overlaps(worldPoints(), other.worldPoints());
}

bool Collider::contains(Vector2 point) const {
    return engine::contains(worldPoints(), point);
}

std::vector<Vector2> Collider::worldPoints() const {
    const Ref<Polygon> polygon = gameObject().getComponent<Polygon>();
    std::vector<Vector2> corners = points.empty() && polygon ? polygon->points : points;
    for (Vector2& corner : corners) {
        corner = transform().apply(corner);
    }
    return corners;
}

}  // namespace engine
