#include "hero.hpp"

#include "hero_controller.hpp"

namespace platformer {
namespace {

// A hat, and eyes that look the way the hero is going.
class Face : public Component {
public:
    explicit Face(RigidBody& body) : body_(body) {}

    void draw(Canvas& canvas) override {
        const float glance = body_->velocity.x / 60;
        fillPolygon(canvas, shapes::triangle(16), {0, -25}, palette::coral);
        fillCircle(canvas, {glance - 5, -6}, 2.5F, palette::night);
        fillCircle(canvas, {glance + 5, -6}, 2.5F, palette::night);
    }

private:
    Ref<RigidBody> body_;
};

}  // namespace

void Quest::update() {
    if (!isWon) {
        seconds += time().deltaTime;
    }
    if (input().isKeyDown(Key::R)) {
        goHome();
        falls = 0;
        seconds = 0;
        isWon = false;
    }
}

void Quest::onCollisionEnter(const Collision& collision) {
    if (collision.other.name == "Spikes") {
        ++falls;
        goHome();
    } else if (collision.other.name == "Flag") {
        isWon = true;
    }
}

void Quest::goHome() {
    transform().position = home_;
    gameObject().getComponent<RigidBody>()->velocity = {};
}

Hero::Hero() : GameObject("Hero") {
    addComponent<Polygon>({.points = shapes::rectangle(26, 36), .fill = palette::paper});
    addComponent<Collider>();
    addComponent<Face>(addComponent<RigidBody>({.gravity = {0, 1800}}));
    addComponent<HeroController>();
    addComponent<Quest>();
}

}  // namespace platformer
