#include "ship.hpp"

#include <algorithm>
#include <cmath>

#include "motion.hpp"
#include "outlines.hpp"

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

void addShip(Scene& scene) {
    GameObject& ship = scene.instantiate(launchPad);
    ship.addComponent<Polygon>({.points = outlines::ship(),
                                .fill = palette::sky,
                                .stroke = palette::paper,
                                .lineWidth = 2});
    ship.addComponent<Polygon>({.points = outlines::cockpit(), .fill = palette::space});
    ship.addComponent<Pilot>();
}

}  // namespace shooter
