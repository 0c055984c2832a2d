#include "hud.hpp"

#include "gauges.hpp"
#include "high_score.hpp"
#include "news_feed.hpp"
#include "widgets.hpp"

namespace shooter {
namespace {

GameObject& addWidget(Scene& scene, Vector2 position) {
    GameObject& widget = scene.instantiate(position);
    widget.layer = "ui";
    return widget;
}

void addScore(Scene& scene, const Referee& referee) {
    GameObject& score = addWidget(scene, {18, 7});
    score.addComponent<Text>({.size = 24, .color = palette::sun});
    score.addComponent<Readout>([&referee] { return "Score " + std::to_string(referee.score()); });

    GameObject& best = addWidget(scene, {18, 35});
    const std::string record = scene.shared().get<HighScore>().describe();
    best.addComponent<Text>({.text = record, .size = 13, .color = palette::mist});
}

void addProgress(Scene& scene, const Referee& referee) {
    GameObject& wave = addWidget(scene, {400, 20});
    addLabel(wave, "", 20, palette::paper);
    wave.addComponent<Readout>([&waves = referee.waves()] {
        return "Wave " + std::to_string(waves.number()) + " of " + std::to_string(waves.count());
    });

    GameObject& clock = addWidget(scene, {400, 42});
    addLabel(clock, "", 13, palette::mist);
    clock.addComponent<Readout>(
        [&referee] { return std::to_string(static_cast<int>(referee.secondsPlayed())) + " s"; });
}

void addControls(Scene& scene) {
    const char* controls = "Arrows or WASD: fly     Space: fire     R: restart     Esc: title";
    addLabel(addWidget(scene, {400, 580}), controls, 15, palette::mist);
}

}  // namespace

void Hud::start() {
    // An additive scene closes with the main one, so it can count on what it finds there.
    const GameObject& officials = *scenes().current().find("Referee");
    const Referee& referee = *officials.getComponent<Referee>();

    addWidget(*this, {0, 0}).addComponent<TopBar>();
    addScore(*this, referee);
    addProgress(*this, referee);
    addControls(*this);
    addWidget(*this, {772, 28}).addComponent<ShieldGauge>(referee);
    addWidget(*this, {18, 68}).addComponent<NewsFeed>();
}

}  // namespace shooter
