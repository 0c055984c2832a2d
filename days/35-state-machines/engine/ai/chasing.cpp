#include "engine/ai/chasing.hpp"

#include <algorithm>

namespace engine {

Vector2 Seek::force(const Boid& boid) {
    return target ? seek(boid, target->worldPosition()) : Vector2{};
}

Vector2 Arrive::force(const Boid& boid) {
    return target ? arrive(boid, target->worldPosition(), slowingRadius) : Vector2{};
}

Vector2 Flee::force(const Boid& boid) {
    if (!threat) {
        return {};
    }
    const Vector2 away = boid.position() - threat->worldPosition();
    if (away.magnitude() > panicDistance) {
        return {};
    }
    const Vector2 direction = away == Vector2{} ? boid.heading() : away.normalized();
    return direction * boid.maxSpeed - boid.velocity;
}

Vector2 Pursue::force(const Boid& boid) {
    if (!quarry) {
        return {};
    }
    const float distance = (quarry->position() - boid.position()).magnitude();
    const float seconds = std::min(longestLookAhead, distance / boid.maxSpeed);
    return seek(boid, quarry->position() + quarry->velocity * seconds);
}

Vector2 OffsetPursue::force(const Boid& boid) {
    if (!leader) {
        return {};
    }
    constexpr float secondsToCatchUp = 0.5F;
    const Vector2 place = leader->position() + offset.rotated(leader->transform().rotation);
    return leader->velocity + (place - boid.position()) / secondsToCatchUp - boid.velocity;
}

}  // namespace engine
