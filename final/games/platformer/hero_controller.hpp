#pragma once

#include "palette.hpp"

namespace platformer {

// Runs, jumps, slides down walls and leaps off them. It needs a RigidBody with gravity beside it.
class HeroController : public Component {
public:
    float runSpeed = 280;  // pixels per second
    float jumpSpeed = 660;
    float fallSpeed = 800;
    float wallSlideSpeed = 70;

    void start() override { body_ = gameObject().getComponent<RigidBody>(); }
    void fixedUpdate() override;

private:
    // Players press a little too early and a little too late. This much of either is forgiven.
    static constexpr float grace = 0.1F;  // seconds

    void run(float direction);
    void watchJumpKey();
    void jumpIfAble();

    Ref<RigidBody> body_{};
    bool isJumpHeld_ = false;
    float sinceJumpPressed_ = grace;
    float sinceGrounded_ = grace;
};

}  // namespace platformer
