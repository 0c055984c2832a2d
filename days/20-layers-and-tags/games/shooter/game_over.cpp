#include "backdrop.hpp"
#include "high_score.hpp"
#include "scenes.hpp"
#include "widgets.hpp"

namespace shooter {
namespace {

// Goes back to the title if nobody does anything, and shows the time running out.
class Countdown : public Component {
public:
    void update() override {
        secondsLeft_ -= time().deltaTime;
        if (secondsLeft_ <= 0) {
            goTo<Title>(scenes());
            enabled = false;
        }
    }

    void draw(Canvas& canvas) override {
        fillSlice(canvas, {}, 16, -pi / 2, -pi / 2 + 2 * pi * secondsLeft_ / seconds,
                  palette::mist);
    }

private:
    static constexpr float seconds = 6;
    float secondsLeft_ = seconds;
};

}  // namespace

void GameOver::start() {
    addBackdrop(*this);
    addLabel(instantiate({400, 150}), "GAME OVER", 64, palette::coral);
    const std::string summary =
        "Score " + std::to_string(result_.score) + "     Wave " + std::to_string(result_.wave);
    addLabel(instantiate({400, 220}), summary, 26, palette::paper);

    HighScore& best = shared().get<HighScore>();
    if (result_.score > best.score) {
        best.score = result_.score;
        addLabel(instantiate({400, 285}), "★ New high score ★", 28, palette::sun);
    }
    offerAnotherGame();
}

void GameOver::offerAnotherGame() {
    const HighScore& best = shared().get<HighScore>();
    addLabel(instantiate({400, 345}), best.describe(), 22, palette::mint);
    addLabel(instantiate({400, 410}), "Press Enter to play again", 24, palette::sun);
    instantiate().addComponent<Shortcut>(Key::Enter, [this] { goTo<Play>(scenes()); });
    instantiate({400, 470}).addComponent<Countdown>();
}

}  // namespace shooter
