#include "backdrop.hpp"
#include "high_score.hpp"
#include "messages.hpp"
#include "name_entry.hpp"
#include "scenes.hpp"
#include "widgets.hpp"

namespace shooter {

void GameOver::start() {
    addBackdrop(*this);
    addLabel(instantiate({400, 150}), result_.isVictory ? "VICTORY" : "GAME OVER", 64,
             result_.isVictory ? palette::mint : palette::coral);
    const std::string summary =
        "Score " + std::to_string(result_.score) + "     Wave " + std::to_string(result_.wave);
    addLabel(instantiate({400, 220}), summary, 26, palette::paper);

    HighScore& best = shared().get<HighScore>();
    if (result_.score > best.score) {
        best.score = result_.score;
        addLabel(instantiate({400, 285}), "★ New high score ★", 28, palette::sun);
        instantiate({400, 360}).addComponent<NameEntry>([this] { offerAnotherGame(); });
        return;
    }
    offerAnotherGame();
}

void GameOver::offerAnotherGame() {
    const HighScore& best = shared().get<HighScore>();
    addLabel(instantiate({400, 345}), best.describe(), 22, palette::mint);
    addLabel(instantiate({400, 545}), best.problem, 16, palette::coral);
    addButton<PlayChosen>(instantiate({400, 420}), "Again (Enter)", Key::Enter);
    addButton<TitleChosen>(instantiate({400, 480}), "Title (Esc)", Key::Escape);
    instantiate().addComponent<Navigator>();
}

}  // namespace shooter
