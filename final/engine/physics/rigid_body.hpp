#pragma once

#include <vector>

#include "engine/collisions.hpp"
#include "engine/core/component.hpp"

namespace engine {

struct Contact;

// All of these are in the world's space, and may be changed at any time.
struct RigidBodyOptions {
    Vector2 velocity{};             // pixels per second
    Vector2 acceleration{};         // pixels per second, per second
    Vector2 gravity{};              // likewise
    float angularVelocity = 0;      // radians per second; a collision never changes it
    float maxFallSpeed = infinity;  // along its gravity
    float friction = 0;             // 0 is ice, and 1 is rubber. Of two bodies, the lower counts.
    float bounce = 0;  // the share of its speed that it keeps. Of two bodies, the higher counts.
    bool isSwept = false;  // tests its whole path, so that it cannot skip over something thin
    float mass = 1;        // above 0; of two bodies that meet, the lighter gives way more
};

// Moves its object in each fixed step, and lets the object's colliders be pushed. One to an object.
class RigidBody : public Component, public RigidBodyOptions {
public:
    using Options = RigidBodyOptions;
    explicit RigidBody(Options options = {}) : Options(options) {}

    // What it touched in the last step. Ground and ceiling are no steeper than `steepestGround`.
    bool isGrounded() const { return isGrounded_; }
    bool touchesCeiling() const { return touchesCeiling_; }
    int wallSide() const { return wallSide_; }  // -1 for a wall on its left, 1 on its right, or 0
    static constexpr float steepestGround = 0.7F;  // a cosine: a little over 45 degrees

    // The rest is for the engine's own use.

    void start() final;
    void onDestroy() final;

    // Changes the velocity by what the acceleration and gravity add in this time.
    void accelerate(float seconds);

    // Slows its motion along its gravity to `maxFallSpeed`. Any other motion is left alone.
    void limitFallSpeed();

    // Notes one thing that it touches, given the normal from that thing towards the body.
    void feel(Vector2 normal);

    void feelContacts();

    void advance();
    void moveBy(Vector2 offset);
    Vector2 shift{};          // how far contacts have pushed it in this step
    Vector2 motion{};         // how far its velocity took it
    float firstHitShare = 1;  // how much of that it made before a swept hit
    std::vector<Contact*> contacts{};
    Collider* carrier = nullptr;  // the ground that it, or the body that it stands on, stands on

private:
    Vector2 carrierPosition_{};
    bool isGrounded_ = false;
    bool touchesCeiling_ = false;
    int wallSide_ = 0;
};

}  // namespace engine
