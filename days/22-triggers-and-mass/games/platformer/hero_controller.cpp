#include "hero_controller.hpp"

#include <algorithm>

namespace platformer {

void HeroController::fixedUpdate() {
    const float direction = input().keyDirection().x;
    run(direction);
    watchJumpKey();
    jumpIfAble();

    const bool grabsWall = direction * body_->wallSide() > 0;
    body_->maxFallSpeed = grabsWall ? wallSlideSpeed : fallSpeed;
}

void HeroController::run(float direction) {
    // Speed takes time to build, so a long jump needs a run-up.
    const float acceleration = body_->isGrounded() ? 1400 : 700;
    const float most = acceleration * Time::fixedDeltaTime;
    body_->velocity.x += std::clamp(direction * runSpeed - body_->velocity.x, -most, most);
}

void HeroController::watchJumpKey() {
    const bool isHeld = input().isKeyDown(Key::Space) || input().keyDirection().y < 0;
    sinceJumpPressed_ = isHeld && !isJumpHeld_ ? 0 : sinceJumpPressed_ + Time::fixedDeltaTime;

    // Letting go early makes a lower jump.
    if (isJumpHeld_ && !isHeld && body_->velocity.y < 0) {
        body_->velocity.y /= 2;
    }
    isJumpHeld_ = isHeld;
}

void HeroController::jumpIfAble() {
    sinceGrounded_ = body_->isGrounded() ? 0 : sinceGrounded_ + Time::fixedDeltaTime;
    const bool hasFooting = sinceGrounded_ < grace;
    if (sinceJumpPressed_ >= grace || (!hasFooting && body_->wallSide() == 0)) {
        return;
    }
    if (!hasFooting) {
        body_->velocity.x = -body_->wallSide() * runSpeed;
    }
    body_->velocity.y = -jumpSpeed;
    sinceJumpPressed_ = grace;
    sinceGrounded_ = grace;
}

}  // namespace platformer
