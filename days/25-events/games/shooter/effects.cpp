#include "effects.hpp"

#include <string>

#include "motion.hpp"

namespace shooter {
namespace {

// Makes its object smaller and smaller, and destroys it when nothing is left.
class Shrink : public Component {
public:
    void update() override {
        age_ += time().deltaTime;
        transform().scale = Vector2{1, 1} * (1 - age_ * age_ / (lifetime * lifetime));
        if (age_ >= lifetime) {
            gameObject().destroy();
        }
    }

private:
    static constexpr float lifetime = 0.8F;  // seconds
    float age_ = 0;
};

struct Shard : GameObject {
    Shard(Vector2 velocity, Color color) : GameObject("Shard") {
        addComponent<Polygon>({.points = shapes::triangle(7), .fill = color});
        addComponent<RigidBody>({.velocity = velocity, .gravity = {0, 220}});
        addComponent<Drift>({.spin = velocity.x / 12});
        addComponent<Shrink>();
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
    addComponent<Shrink>();
}

void Showman::start() {
    events().listen<EnemyDestroyed>(*this, [this](const EnemyDestroyed& enemy) {
        scene().instantiate<ScorePopup>(enemy.position + Vector2{10, -55}, enemy.points);
    });
}

}  // namespace shooter
