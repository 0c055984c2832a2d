#include "engine/ai/boid.hpp"

#include <cmath>
#include <stdexcept>

#include "engine/core/context.hpp"

namespace engine {
namespace {

Vector2 noLongerThan(Vector2 vector, float limit) {
    const float length = vector.magnitude();
    return length > limit ? vector * (limit / length) : vector;
}

}  // namespace

void SteeringBehavior::start() {
    const Ref<Boid> boid = gameObject().getComponent<Boid>();
    if (!boid) {
        throw std::logic_error(gameObject().name + " has a steering behaviour but no Boid");
    }
    std::erase_if(boid->behaviors_, [](const auto& behavior) { return !behavior; });
    boid->behaviors_.emplace_back(*this);
}

void Boid::update() {
    const float seconds = time().deltaTime;
    const Vector2 force = noLongerThan(sumForces(), maxForce);
    velocity = noLongerThan(velocity + force * (seconds / mass), maxSpeed);
    transform().position += velocity * seconds;

    // The direction of a boid that has all but stopped is only rounding error.
    if (velocity.dot(velocity) > 1) {
        transform().rotation = velocity.angle();
    }
    if (banking != 0 && maxForce > 0) {
        bank(force);
    }
}

Vector2 Boid::sumForces() {
    Vector2 sum{};
    for (const Ref<SteeringBehavior>& behavior : behaviors_) {
        if (behavior && behavior->isRunning()) {
            behavior->lastForce = behavior->force(*this) * behavior->weight;
            sum += behavior->lastForce;
        }
    }
    return sum;
}

void Boid::bank(Vector2 force) {
    const float sideways = force.rotated(-transform().rotation).y / maxForce;
    lean_ = std::lerp(sideways * banking, lean_, std::exp(-10 * time().deltaTime));
    transform().scale.y = transform().scale.x * std::cos(lean_);
}

Vector2 seek(const Boid& boid, Vector2 point) {
    return (point - boid.position()).normalized() * boid.maxSpeed - boid.velocity;
}

Vector2 arrive(const Boid& boid, Vector2 point, float slowingRadius) {
    const Vector2 gap = point - boid.position();
    const float distance = gap.magnitude();
    float speed = boid.maxSpeed;
    if (distance < slowingRadius) {
        speed *= distance / slowingRadius;
    }
    const Vector2 desired = gap.normalized() * speed;
    return desired - boid.velocity;
}

}  // namespace engine
