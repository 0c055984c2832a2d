#include "effects.hpp"

#include <string>

#include "motion.hpp"

namespace shooter {
namespace {

// Makes an object smaller and smaller, and destroys it when nothing is left.
void shrinkAway(GameObject& object) {
    object.addComponent<Tween>({
        .seconds = 0.8F,
        .ease = easing::in,
        .apply =
            [&object](float share) {
                object.transform().scale = Vector2{1, 1} * (1 - share);
            },
        .onDone = [&object] { object.destroy(); },
    });
}

struct Shard : GameObject {
    Shard(Vector2 velocity, Color color) : GameObject("Shard") {
        addComponent<Polygon>({.points = shapes::triangle(7), .fill = color});
        addComponent<RigidBody>({.velocity = velocity, .gravity = {0, 220}});
        addComponent<Drift>({.spin = velocity.x / 12});
        shrinkAway(*this);
    }
};

}  // namespace

void Wreck::receive(const Killed& /*killed*/) {
    const Color color = gameObject().getComponent<Polygon>()->stroke;
    for (int count = 0; count < 9 * size_; ++count) {
        const Vector2 heading = Vector2::right().rotated(random().range(-pi, pi));
        scene().instantiate<Shard>(gameObject().worldPosition(), heading * random().range(60, 220),
                                   color);
    }
}

ScorePopup::ScorePopup(int points) : GameObject("Popup") {
    layer = "foreground";
    addComponent<Text>({.text = "+" + std::to_string(points), .size = 20, .color = palette::paper});
    addComponent<Drift>({.velocity = {0, -50}});
    shrinkAway(*this);
}

void Showman::start() {
    events().listen<EnemyDestroyed>(*this, [this](const EnemyDestroyed& enemy) {
        scene().instantiate<ScorePopup>(enemy.position + Vector2{10, -55}, enemy.points);
    });
    const auto shake = [this](float strength) {
        scene().camera()->gameObject().getComponent<CameraShake>()->shake(strength);
    };
    events().listen<ShipDamaged>(*this, [shake](const ShipDamaged& /*hit*/) { shake(0.8F); });
    events().listen<EnemyDestroyed>(
        *this, [shake](const EnemyDestroyed& enemy) { shake(0.2F + enemy.points / 2000.0F); });
}

}  // namespace shooter
