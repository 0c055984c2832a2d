#include "fighter.hpp"

namespace boss {
namespace {

// Hurts one fighter, and passes through everything else.
class Shot : public Component {
public:
    explicit Shot(Fighter& target) : target_(target) {}

    void onTriggerEnter(const Collision& collision) override {
        if (&collision.other == &target_->gameObject()) {
            target_->health -= 1;
            gameObject().destroy();
        }
    }

    void update() override {
        if (!Bounds{.max = ring}.contains(transform().position)) {
            gameObject().destroy();
        }
    }

private:
    Ref<Fighter> target_;
};

}  // namespace

void Fighter::shoot(Vector2 velocity) {
    GameObject& shot = scene().instantiate(transform().position);
    shot.name = "Shot";
    shot.layer = "background";
    shot.addComponent<Circle>({.radius = 5, .fill = shotColor_});
    shot.addComponent<Collider>({.isTrigger = true});
    shot.addComponent<RigidBody>({.velocity = velocity});
    shot.addComponent<Shot>(*opponent_);
}

void Controls::update() {
    Vector2& position = transform().position;
    position += input().keyDirection().normalized() * (280 * time().deltaTime);
    position = {std::clamp(position.x, 20.0F, ring.x - 20),
                std::clamp(position.y, 80.0F, ring.y - 70)};
    if (input().isKeyDown(Key::Space) && time().time >= nextShotAt_) {
        nextShotAt_ = time().time + 0.1;
        fighter_.shoot(Vector2::up() * 760);
    }
}

}  // namespace boss
