#include "backdrop.hpp"
#include "hud.hpp"
#include "level.hpp"

namespace platformer {

class Mountains : public Scene {
public:
    void start() override {
        instantiate().addComponent<Backdrop>();
        buildLevel(*this);
        instantiate().addComponent<Hud>(instantiate<Hero>({60, levelSize.y - 80}));
    }
};

platform::GameInfo describe() {
    return {.title = "Platformer",
            .summary = "Run, jump and climb walls to reach the flag",
            .create = play<Mountains>()};
}

}  // namespace platformer
