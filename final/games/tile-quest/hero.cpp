#include "hero.hpp"

#include <algorithm>
#include <cmath>

#include "quest.hpp"

namespace tile_quest {
namespace {

using namespace engine;

class HeroController : public Component, public Receiver<Hurt> {
public:
    void start() override {
        body_ = gameObject().getComponent<RigidBody>();
        shared().get<Quest>().checkpoint = gameObject().worldPosition();
    }

    void update() override {
        const bool isPlaying = !shared().get<Quest>().isOver();
        run(isPlaying ? input().actionAxis("left", "right") : 0);
        if (isPlaying) {
            jump();
        }
    }

    void receive(const Hurt& /*hurt*/) override {
        Quest& quest = shared().get<Quest>();
        if (!quest.isOver()) {
            --quest.lives;
            gameObject().setWorldPosition(quest.checkpoint);
            body_->velocity = {};
        }
    }

private:
    static constexpr float runSpeed = 96;     // pixels per second: six tiles
    static constexpr float runUp = 900;       // pixels per second, per second
    static constexpr float jumpSpeed = 275;   // enough to clear two tiles, and not three
    static constexpr double lenience = 0.08;  // seconds by which a jump may be early or late

    void run(float direction) {
        const float most = runUp * time().deltaTime;
        body_->velocity.x += std::clamp(direction * runSpeed - body_->velocity.x, -most, most);
    }

    void jump() {
        const double now = time().time;
        if (body_->isGrounded() && body_->velocity.y >= 0) {
            groundedUntil_ = now + lenience;
        }
        if (input().wasActionPressed("jump")) {
            wantsJumpUntil_ = now + lenience;
        }
        if (now < groundedUntil_ && now < wantsJumpUntil_) {
            body_->velocity.y = -jumpSpeed;
            groundedUntil_ = wantsJumpUntil_ = 0;
        }
        if (input().wasActionReleased("jump") && body_->velocity.y < 0) {
            body_->velocity.y /= 2;
        }
    }

    Ref<RigidBody> body_{};
    double groundedUntil_ = 0;
    double wantsJumpUntil_ = 0;
};

// Picks the hero's picture from what its body is doing.
class HeroLooks : public Component {
public:
    void start() override {
        frames_ = sliceSheet(assets().get<Image>("tiles.png"), {.cell = {16, 16}});
        sprite_ = gameObject().addComponent<Sprite>();
        body_ = gameObject().getComponent<RigidBody>();
    }

    void lateUpdate() override {
        const bool isMoving = std::abs(body_->velocity.x) > 1;
        const std::size_t stride = running + static_cast<std::size_t>(time().time * 9) % 2;
        sprite_->frame = frames_.at(!body_->isGrounded() ? leaping : isMoving ? stride : standing);
        if (isMoving) {
            sprite_->flipX = body_->velocity.x < 0;
        }
    }

private:
    static constexpr std::size_t standing = 24;
    static constexpr std::size_t running = 25;  // and the one after it
    static constexpr std::size_t leaping = 27;

    std::vector<SpriteFrame> frames_{};
    Ref<Sprite> sprite_{};
    Ref<RigidBody> body_{};
};

}  // namespace

Hero::Hero() : GameObject("Hero") {
    addComponent<Collider>({.points = shapes::rectangle(8, 14), .offset = {0, 1}});
    addComponent<RigidBody>({.gravity = {0, 800}, .maxFallSpeed = 300});
    addComponent<Interpolation>();
    addComponent<HeroController>();
    addComponent<HeroLooks>();
}

}  // namespace tile_quest
