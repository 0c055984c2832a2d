#include "hud.hpp"

#include "gauges.hpp"
#include "high_score.hpp"
#include "news_feed.hpp"
#include "pause_menu.hpp"
#include "widgets.hpp"

namespace shooter {
namespace {

constexpr Vector2 topLeft{0, 0};
constexpr Vector2 topMiddle{0.5F, 0};
constexpr Vector2 topRight{1, 0};
constexpr Vector2 bottomMiddle{0.5F, 1};

GameObject& addWidget(Scene& scene, const Anchors& anchors) {
    GameObject& widget = scene.instantiate();
    widget.addComponent<RectTransform>(anchors);
    widget.layer = "ui";
    return widget;
}

void addScore(Scene& scene, const Referee& referee) {
    GameObject& score = addWidget(scene, Anchors::at(topLeft, {18, 7}));
    score.addComponent<Text>({.size = 24, .color = palette::sun});
    score.addComponent<Readout>([&referee] { return "Score " + std::to_string(referee.score()); });

    GameObject& best = addWidget(scene, Anchors::at(topLeft, {18, 35}));
    const std::string record = scene.shared().get<HighScore>().describe();
    best.addComponent<Text>({.text = record, .size = 13, .color = palette::mist});
}

void addProgress(Scene& scene, const Referee& referee) {
    GameObject& wave = addWidget(scene, Anchors::at(topMiddle, {0, 20}));
    addLabel(wave, "", 20, palette::paper);
    wave.addComponent<Readout>([&waves = referee.waves()] {
        return "Wave " + std::to_string(waves.number()) + " of " + std::to_string(waves.count());
    });

    GameObject& clock = addWidget(scene, Anchors::at(topMiddle, {0, 42}));
    addLabel(clock, "", 13, palette::mist);
    clock.addComponent<Readout>(
        [&referee] { return std::to_string(static_cast<int>(referee.secondsPlayed())) + " s"; });
}

void addControls(Scene& scene) {
    const char* controls =
        "Arrows or WASD: fly    Space: fire    Shift: slow motion    Esc: pause    Tab: bars";
    addLabel(addWidget(scene, Anchors::at(bottomMiddle, {0, -20})), controls, 15, palette::mist);
}

}  // namespace

void Hud::start() {
    // An additive scene closes with the main one, so it can count on what it finds there.
    const GameObject& officials = *scenes().current().find("Referee");
    const Referee& referee = *officials.getComponent<Referee>();
    TimeKeeper& timeKeeper = *officials.getComponent<TimeKeeper>();

    const Anchors acrossTheTop{.anchorMin = topLeft, .anchorMax = topRight, .offsetMax = {0, 56}};
    addWidget(*this, acrossTheTop).addComponent<TopBar>();
    addScore(*this, referee);
    addProgress(*this, referee);
    addControls(*this);
    addWidget(*this, Anchors::at(topRight, {-28, 22})).addComponent<ShieldGauge>(referee);
    addWidget(*this, Anchors::at(topRight, {-16, 41})).addComponent<FocusGauge>(timeKeeper);
    addWidget(*this, Anchors::at(topLeft, {18, 68})).addComponent<NewsFeed>();
    addWidget(*this, Anchors::stretched(0)).addComponent<PauseMenu>(timeKeeper);
}

}  // namespace shooter
