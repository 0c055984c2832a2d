#include "ship.hpp"

#include <algorithm>
#include <cmath>

#include "outlines.hpp"
#include "shots.hpp"

namespace shooter {

void Pilot::update() {
    // Normalised, or two keys together would be 1.4 times as fast as one.
    const Vector2 direction = input().keyDirection().normalized();
    Vector2& position = transform().position;
    position += direction * speed * time().deltaTime;
    position = {std::clamp(position.x, 26.0F, arena.x - 26),
                std::clamp(position.y, 90.0F, arena.y - 56)};

    lean_ += (direction.x - lean_) * 9 * time().deltaTime;
    transform().rotation = 0.25F * lean_;
    transform().scale.x = 1 - 0.25F * std::abs(lean_);
}

void Gun::update() {
    untilLoaded_ -= time().deltaTime;
    if (untilLoaded_ > 0 || !input().isKeyDown(Key::Space)) {
        return;
    }
    untilLoaded_ = reloadSeconds;
    scene().instantiate<Laser>(transform().apply({0, -44}), transform().rotation / 2);
}

Ship::Ship() : GameObject("Ship") {
    addComponent<Polygon>({.points = outlines::ship(),
                           .fill = palette::sky,
                           .stroke = palette::paper,
                           .lineWidth = 2});
    addComponent<Polygon>({.points = outlines::cockpit(), .fill = palette::space});
    addComponent<Pilot>();
    addComponent<Gun>();
    addComponent<Health>({.points = fullShields, .graceSeconds = 1.2F});
    addComponent<Impact>(3);
}

}  // namespace shooter
