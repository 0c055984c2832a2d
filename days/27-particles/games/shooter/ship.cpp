#include "ship.hpp"

#include <algorithm>
#include <cmath>

#include "effects.hpp"
#include "outlines.hpp"
#include "shots.hpp"

namespace shooter {
namespace {

// Tells the world when the ship's shields drop.
class Alarm : public Component {
public:
    void update() override {
        const int shields = gameObject().getComponent<Health>()->points;
        if (shields < lastShields_) {
            events().fire(ShipDamaged{});
        }
        lastShields_ = shields;
    }

private:
    int lastShields_ = fullShields;
};

}  // namespace

void Pilot::update() {
    // Normalised, or two keys together would be 1.4 times as fast as one.
    const Vector2 direction = input().keyDirection().normalized();
    Vector2& position = transform().position;
    gameObject().getComponent<RigidBody>()->velocity = direction * speed;
    position = {std::clamp(position.x, 26.0F, arena.x - 26),
                std::clamp(position.y, 90.0F, arena.y - 56)};

    lean_ += (direction.x - lean_) * 9 * time().deltaTime;
    transform().rotation = 0.25F * lean_;
    transform().scale.x = 1 - 0.25F * std::abs(lean_);
}

void Gun::update() {
    untilLoaded_ -= time().deltaTime;
    if (untilLoaded_ > 0 || !input().isKeyDown(Key::Space) || time().deltaTime == 0) {
        return;
    }
    untilLoaded_ = reloadSeconds;
    for (int barrel = 0; barrel < barrels; ++barrel) {
        const float spread = 0.16F * (barrel - (barrels - 1) / 2.0F);
        scene().instantiate<Laser>(transform().apply({0, -26}), transform().rotation / 2 + spread);
    }
}

Ship::Ship() : GameObject("Ship") {
    addComponent<ParticleSystem>(jet({-7, 15}, pi / 2, palette::sky));
    addComponent<ParticleSystem>(jet({7, 15}, pi / 2, palette::sky));
    addComponent<Polygon>({.points = outlines::ship(),
                           .fill = palette::sky,
                           .stroke = palette::paper,
                           .lineWidth = 2});
    addComponent<Polygon>({.points = outlines::cockpit(), .fill = palette::space});
    addComponent<Pilot>();
    addComponent<Gun>();
    addComponent<Health>({.points = fullShields, .graceSeconds = 1.2F});
    addComponent<Impact>(3);
    // Smaller than it looks: a near miss is more fun than a graze that counts.
    addComponent<Collider>({.points = shapes::triangle(17), .layer = "ship"});
    addComponent<RigidBody>();
    addComponent<Wreck>(3.0F);
    addComponent<Alarm>();
}

}  // namespace shooter
