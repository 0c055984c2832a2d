#include "ship.hpp"

#include <algorithm>
#include <cmath>

#include "outlines.hpp"
#include "shots.hpp"

namespace shooter {

void Pilot::update() {
    const Vector2 direction = input().keyDirection();
    Vector2& position = transform().position;
    position += direction * speed * frameSeconds;
    position = {std::clamp(position.x, 26.0F, arena.x - 26),
                std::clamp(position.y, 90.0F, arena.y - 56)};

    lean_ += (direction.x - lean_) * 9 * frameSeconds;
    transform().rotation = 0.25F * lean_;
    transform().scale.x = 1 - 0.25F * std::abs(lean_);
}

void Gun::update() {
    untilLoaded_ -= frameSeconds;
    if (untilLoaded_ > 0 || !input().isKeyDown(Key::Space)) {
        return;
    }
    untilLoaded_ = reloadSeconds;
    scene().instantiate<Laser>(transform().apply({0, -44}), transform().rotation / 2);
}

Ship::Ship() {
    addComponent<Polygon>({.points = outlines::ship(),
                           .fill = palette::sky,
                           .stroke = palette::paper,
                           .lineWidth = 2});
    addComponent<Polygon>({.points = outlines::cockpit(), .fill = palette::space});
    addComponent<Pilot>();
    addComponent<Gun>();
}

}  // namespace shooter
