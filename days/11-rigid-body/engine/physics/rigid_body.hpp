#pragma once

#include "engine/core/component.hpp"

namespace engine {

// All of these are in the world's space, and may be changed at any time.
struct RigidBodyOptions {
    Vector2 velocity{};      // pixels per second
    Vector2 acceleration{};  // pixels per second, per second
    Vector2 gravity{};       // likewise
};

// Moves its object in each fixed step, and lets the object's colliders be pushed. One to an object.
class RigidBody : public Component, public RigidBodyOptions {
public:
    using Options = RigidBodyOptions;
    explicit RigidBody(Options options = {}) : Options(options) {}

    // The rest is for the engine's own use.

    void start() final;
    void onDestroy() final;

    // Changes the velocity by what the acceleration and gravity add in this time.
    void accelerate(float seconds);

    void advance();
    void moveBy(Vector2 offset);
    Vector2 shift{};  // how far contacts have pushed it in this step
};

}  // namespace engine
