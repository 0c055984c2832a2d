#pragma once

#include "engine/physics/collider.hpp"
#include "engine/physics/rigid_body.hpp"

namespace engine {

// Shapes that have met go on touching until they are this many pixels apart. Without it, a body at
// rest would part from the floor each time that it was pushed out.
inline constexpr float skin = 0.25F;

// Two shapes that must be kept out of each other in this step.
struct Contact {
    RigidBody* firstBody = nullptr;  // one of the two may be null, for something that never yields
    RigidBody* secondBody = nullptr;
    Vector2 normal{};        // from the second towards the first
    float startGap = 0;      // before anything was pushed
    float share = 0.5F;      // how much of each change falls to the first; the rest is the second's
    float leavingSpeed = 0;  // the least speed at which the two should be parting
    float pressure = 0;      // the speed that has been added along the normal so far
    float drag = 0;          // likewise along `normal.orthogonal()`, by friction
    float friction = 0;
    float bounce = 0;
    bool isSettled = false;  // the two met from this direction in the last step too
    bool isTouching = true;  // or else only near enough to be pushed into touching
    bool isSupport = false;
    std::uint32_t touchIndex = 0;
    Collider* first = nullptr;
    Collider* second = nullptr;
    const Shape* firstShape = nullptr;
    const Shape* secondShape = nullptr;

    Vector2 normalFor(const RigidBody& body) const { return &body == firstBody ? normal : -normal; }

    // How the first moves as the second sees it.
    Vector2 velocity() const { return relative(&RigidBody::velocity); }
    void addVelocity(Vector2 amount) const { distribute(&RigidBody::velocity, amount); }

    // How far apart they are, counting the pushes so far.
    float gap() const { return startGap + relative(&RigidBody::shift).dot(normal); }
    void addShift(Vector2 amount) const { distribute(&RigidBody::shift, amount); }

    // One of the first body's vectors, minus the same of the second's.
    Vector2 relative(Vector2 RigidBody::*field) const {
        return (firstBody != nullptr ? firstBody->*field : Vector2{}) -
               (secondBody != nullptr ? secondBody->*field : Vector2{});
    }

    void distribute(Vector2 RigidBody::*field, Vector2 amount) const {
        if (firstBody != nullptr) {
            firstBody->*field += amount * share;
        }
        if (secondBody != nullptr) {
            secondBody->*field -= amount * (1 - share);
        }
    }
};

}  // namespace engine
