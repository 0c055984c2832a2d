#include "hud.hpp"

#include "gauges.hpp"
#include "widgets.hpp"

namespace shooter {
namespace {

GameObject& addWidget(Scene& scene, Vector2 position) {
    GameObject& widget = scene.instantiate(position);
    widget.layer = "ui";
    return widget;
}

void addScore(Scene& scene, const Referee& referee) {
    GameObject& score = addWidget(scene, {18, 14});
    score.addComponent<Text>({.size = 24, .color = palette::sun});
    score.addComponent<Readout>([&referee] { return "Score " + std::to_string(referee.score()); });
}

void addProgress(Scene& scene, const Referee& referee) {
    GameObject& wave = addWidget(scene, {360, 16});
    wave.addComponent<Text>({.size = 20, .color = palette::paper});
    wave.addComponent<Readout>(
        [&waves = referee.waves()] { return "Wave " + std::to_string(waves.number()); });
}

void addControls(Scene& scene) {
    const char* controls = "Arrows or WASD: fly     Space: fire     Esc: title";
    addLabel(addWidget(scene, {400, 580}), controls, 15, palette::mist);
}

}  // namespace

void addHud(Scene& scene, const Referee& referee) {
    addScore(scene, referee);
    addProgress(scene, referee);
    addControls(scene);
    addWidget(scene, {772, 28}).addComponent<ShieldGauge>(referee);
}

}  // namespace shooter
