#pragma once

#include <vector>

#include "engine/core/game_object.hpp"

namespace engine {

class Boid;

// One wish of a boid, such as to get somewhere. Add it to an object that has a Boid.
class SteeringBehavior : public Component {
public:
    float weight = 1;     // how much it counts against the others
    Vector2 lastForce{};  // weighted, as of the last frame in which it ran: for drawing

    // Throws std::logic_error if the object has no Boid.
    void start() final;

    // The push that it wants now. With nothing to act on, such as a target that is gone, (0, 0).
    virtual Vector2 force(const Boid& boid) = 0;
};

struct BoidOptions {
    Vector2 velocity{};
    float maxSpeed = 200;  // pixels per second
    float maxForce = 200;
    float mass = 0.2F;  // more than 0; a lighter boid answers sooner
    float banking = 0;  // radians of lean in the hardest turn, shown by narrowing its y scale
};

// Moves its object, which should have no parent, by the weighted sum of its running behaviours.
// It turns the object's x axis the way that it is going.
class Boid : public Component, public BoidOptions {
public:
    using Options = BoidOptions;
    explicit Boid(Options options = {}) : Options(options) {}

    void update() override;

    Vector2 position() const { return transform().position; }
    Vector2 heading() const { return Vector2::fromPolar(transform().rotation); }

private:
    friend class SteeringBehavior;

    Vector2 sumForces();
    void bank(Vector2 force);

    std::vector<Ref<SteeringBehavior>> behaviors_{};
    float lean_ = 0;
};

// The force towards a point: the velocity that would take the boid straight there at top speed,
// less the velocity that it has.
Vector2 seek(const Boid& boid, Vector2 point);

// The same, but inside `slowingRadius` the speed it wants falls evenly to 0 at the point.
Vector2 arrive(const Boid& boid, Vector2 point, float slowingRadius);

}  // namespace engine
