#include "engine/ai/roaming.hpp"

#include <cmath>

#include "engine/core/context.hpp"

namespace engine {

Vector2 FollowPath::force(const Boid& boid) {
    if (points.empty()) {
        return {};
    }
    const auto isOnLastLeg = [this] { return !isLooped && next == points.size() - 1; };
    const float distance = (points[next] - boid.position()).magnitude();
    if (distance <= reach && !isOnLastLeg()) {
        next = (next + 1) % points.size();
    }
    if (isOnLastLeg()) {
        return arrive(boid, points[next], slowingRadius);
    }
    return seek(boid, points[next]);
}

Vector2 Wander::force(const Boid& boid) {
    // Random steps partly cancel, so the square root keeps the drift the same at any frame rate.
    angle += random().range(-jitter, jitter) * std::sqrt(time().deltaTime);
    const Vector2 point = Vector2{distance, 0} + Vector2::fromPolar(angle, radius);
    return seek(boid, boid.position() + point.rotated(transform().rotation));
}

Vector2 AvoidObstacles::force(const Boid& boid) {
    const Vector2 ahead = boid.heading();
    const Vector2 right{-ahead.y, ahead.x};
    float nearest = lookAhead;
    Vector2 swerve{};
    for (const Obstacle& obstacle : obstacles) {
        const Vector2 gap = obstacle.center - boid.position();
        const float aside = gap.dot(right);
        const float distance = gap.magnitude() - obstacle.radius;
        const bool isInTheWay = gap.dot(ahead) > 0 && std::abs(aside) < obstacle.radius + clearance;
        if (isInTheWay && distance < nearest) {
            nearest = distance;
            swerve = (aside > 0 ? -right : right) * boid.maxForce * (1 - distance / lookAhead);
        }
    }
    return swerve;
}

Vector2 PlayerSteering::force(const Boid& boid) {
    return seek(boid, boid.position() + input().keyDirection());
}

}  // namespace engine
