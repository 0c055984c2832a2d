#pragma once

#include "engine/ai/boid.hpp"

namespace engine {

// Heads for an object at top speed, and so overshoots it.
struct Seek : SteeringBehavior {
    Ref<GameObject> target;

    explicit Seek(GameObject& object) : target(object) {}
    Vector2 force(const Boid& boid) override;
};

// Heads for an object, and comes to rest on it.
struct Arrive : SteeringBehavior {
    Ref<GameObject> target;
    float slowingRadius = 150;

    explicit Arrive(GameObject& object) : target(object) {}
    Vector2 force(const Boid& boid) override;
};

struct Flee : SteeringBehavior {
    Ref<GameObject> threat;
    float panicDistance = 200;

    explicit Flee(GameObject& object) : threat(object) {}

    // Wants top speed straight away from the threat's world position; or along the boid's heading,
    // if it is exactly there. (0, 0) if the threat is gone or further than `panicDistance`.
    Vector2 force(const Boid& boid) override;
};

struct Pursue : SteeringBehavior {
    Ref<Boid> quarry;
    float longestLookAhead = 1;  // seconds

    explicit Pursue(Boid& other) : quarry(other) {}

    // Seeks where the quarry will be after the time that the boid needs, at top speed, to get to
    // where it is now; or after `longestLookAhead`, if that is less or its top speed is 0.
    // (0, 0) if the quarry is gone.
    Vector2 force(const Boid& boid) override;
};

// Keeps a place in a formation.
struct OffsetPursue : SteeringBehavior {
    Ref<Boid> leader;
    Vector2 offset;  // x is ahead of the leader, and y to its right

    OffsetPursue(Boid& other, Vector2 place) : leader(other), offset(place) {}
    Vector2 force(const Boid& boid) override;
};

}  // namespace engine
