#include <algorithm>

#include "menu.hpp"

namespace menu {
namespace {

class MenuScene : public Scene {
public:
    void start() override {
        std::vector<platform::GameEntry> games = platform::stageGames();
        std::erase_if(games, [](const platform::GameEntry& game) { return game.name == "menu"; });
        // The shooter is the course's main game, so Enter alone plays it.
        std::stable_partition(games.begin(), games.end(), [](const platform::GameEntry& game) {
            return game.name == "shooter";
        });
        instantiate().addComponent<Menu>(std::move(games));
    }
};

}  // namespace

platform::GameInfo describe() {
    return {
        .title = "Daybreak",
        .summary = "Choose any of the course's games",
        .size = {screen.x, screen.y},
        .create = play<MenuScene>({.background = night, .letterbox = screen, .barColor = night})};
}

}  // namespace menu
