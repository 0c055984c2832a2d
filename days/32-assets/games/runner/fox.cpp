#include "fox.hpp"

#include <algorithm>
#include <cmath>

#include "trail.hpp"

namespace runner {
namespace {

// In pixels and seconds.
constexpr float startSpeed = 90;
constexpr float endSpeed = 140;
constexpr float gravity = 620;
constexpr float jumpSpeed = 215;
constexpr float hopSpeed = 150;  // the most that is left of a jump once its key is let go
constexpr float diveSpeed = 260;
constexpr float secondsSafeAfterHit = 1.4F;

// A little smaller than the picture, and without the tail, so that near misses feel fair.
std::vector<Vector2> hitBox(bool isSliding) {
    const float top = isSliding ? -7 : -15;
    return {{-4, top}, {9, top}, {9, 0}, {-4, 0}};
}

}  // namespace

float Fox::progress() const {
    return std::clamp(transform().position.x / trailLength, 0.0F, 1.0F);
}

void Fox::start() {
    body_ = gameObject().addComponent<RigidBody>({.gravity = {0, gravity}});
    collider_ = gameObject().addComponent<Collider>({.points = hitBox(false)});
    gameObject().addComponent<Interpolation>();

    // A frame's pivot is its middle, and the fox's position is its feet.
    GameObject& picture = scene().instantiate({0, -11});
    picture.setParent(&gameObject());
    sprite_ = picture.addComponent<Sprite>();
    animator_ = picture.addComponent<Animator>({.animation = artOf(*this).fox.animation("idle")});
}

void Fox::update() {
    safeSeconds_ = std::max(safeSeconds_ - time().deltaTime, 0.0F);
    if (phase_ == Phase::Running) {
        steer();
        if (progress() == 1) {
            finish(Phase::Home);
        }
    } else if (phase_ == Phase::Waiting && input().wasActionReleased("jump")) {
        phase_ = Phase::Running;
        audio().playMusic(artOf(*this).music, 0.7F);
    }
    animate();
}

void Fox::steer() {
    Vector2& velocity = body_->velocity;
    velocity.x = std::lerp(startSpeed, endSpeed, progress());
    setSliding(input().isActionDown("slide"));
    if (isSliding_) {
        velocity.y = body_->isGrounded() ? velocity.y : diveSpeed;
    } else if (!input().isActionDown("jump")) {
        velocity.y = std::max(velocity.y, -hopSpeed);
    } else if (body_->isGrounded() && velocity.y >= 0) {
        velocity.y = -jumpSpeed;
        audio().play(artOf(*this).jumping);
    }
}

void Fox::setSliding(bool isSliding) {
    if (isSliding != isSliding_) {
        isSliding_ = isSliding;
        collider_->setPoints(hitBox(isSliding));
    }
}

void Fox::animate() {
    const char* pose = "run";
    if (phase_ == Phase::Beaten || safeSeconds_ > secondsSafeAfterHit - 0.25F) {
        pose = "hurt";
    } else if (phase_ != Phase::Running) {
        pose = "idle";
    } else if (isSliding_) {
        pose = "slide";
    } else if (!body_->isGrounded()) {
        pose = body_->velocity.y < 0 ? "jump" : "fall";
    }
    animator_->play(artOf(*this).fox.animation(pose));
    animator_->speed = std::max(body_->velocity.x / startSpeed, 1.0F);
    sprite_->tint.alpha = std::fmod(safeSeconds_, 0.2F) > 0.1F ? 90 : 255;
    sprite_->flipX = phase_ == Phase::Home;
}

void Fox::onTriggerStay(const Collision& collision) {
    if (phase_ != Phase::Running) {
        return;
    }
    if (collision.other.hasTag("coin")) {
        collect(collision.other);
    } else if (safeSeconds_ == 0) {
        hurt();
    }
}

void Fox::collect(GameObject& coin) {
    ++coins_;
    addSparkle(scene(), coin.worldPosition());
    coin.destroy();
    audio().play(artOf(*this).collecting);
}

void Fox::hurt() {
    safeSeconds_ = secondsSafeAfterHit;
    scene().camera()->gameObject().getComponent<CameraShake>()->shake(0.8F);
    audio().play(artOf(*this).hurting);
    if (--hearts_ == 0) {
        finish(Phase::Beaten);
    }
}

void Fox::finish(Phase outcome) {
    phase_ = outcome;
    body_->velocity.x = 0;
    audio().stopAll();
    audio().play(outcome == Phase::Home ? artOf(*this).winning : artOf(*this).losing);
}

}  // namespace runner
