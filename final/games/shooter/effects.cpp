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

ParticleOptions fireball(float size) {
    return {.startBurst = 110 * size,
            .lifetime = {0.35F, 0.9F},
            .startSpeed = {10, 130 + 70 * size, Distribution::Shape::Peaked},
            .endSpeed = 0,
            .startSize = {5, 12},
            .endSize = 0,
            .startColor = {{255, 250, 190}, {255, 190, 30}},
            .endColor = ColorDistribution{{255, 50, 20}},
            .endAlpha = 0.6F};
}

ParticleOptions sparks(float size, Color color) {
    return {.startBurst = 70 * size,
            .lifetime = {0.6F, 1.4F},
            .startSpeed = {80, 260 + 60 * size},
            .endSpeed = 20,
            .gravity = {0, 90},
            .startSize = {2, 5},
            .startColor = {color, palette::paper},
            .endColor = ColorDistribution{color},
            .endAlpha = 0,
            .destroysObject = true};
}

}  // namespace

void Wreck::receive(const Killed& /*killed*/) {
    const Color color = gameObject().getComponent<Polygon>()->stroke;
    // An object of its own, because this one is about to go. The sparks outlast the fire.
    GameObject& explosion = scene().instantiate(gameObject().worldPosition());
    explosion.name = "Explosion";
    explosion.addComponent<ParticleSystem>(fireball(size_));
    explosion.addComponent<ParticleSystem>(sparks(size_, color));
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

ParticleOptions jet(Vector2 nozzle, float direction, Color color) {
    return {.rate = 110,
            .lifetime = {0.15F, 0.4F},
            .offset = nozzle,
            .direction = {direction - 0.2F, direction + 0.2F, Distribution::Shape::Peaked},
            .startSpeed = {140, 230},
            .startSize = {4, 7},
            .endSize = 1,
            .startColor = {palette::paper, palette::sun},
            .endColor = ColorDistribution{color},
            .endAlpha = 0.2F};
}

}  // namespace shooter
