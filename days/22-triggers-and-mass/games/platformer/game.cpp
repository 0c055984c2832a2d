#include "backdrop.hpp"
#include "hud.hpp"
#include "level.hpp"

namespace platformer {

class Mountains : public Scene {
public:
    void start() override {
        buildLevel(*this);
        auto& hero = instantiate<Hero>({60, levelSize.y - 80});

        GameObject& camera = instantiate(hero.transform().position);
        camera.addComponent<Camera>();
        camera.addComponent<CameraFollow>(
            {.target = hero, .halfLife = 0.15F, .bounds = Bounds{{0, 0}, levelSize}});

        addToLayer("background").addComponent<Backdrop>();
        addToLayer("ui").addComponent<Hud>(hero);
    }

private:
    GameObject& addToLayer(const char* layer) {
        GameObject& object = instantiate();
        object.layer = layer;
        return object;
    }
};

platform::GameInfo describe() {
    return {.title = "Platformer",
            .summary = "Run, jump and climb walls to reach the flag",
            .create = play<Mountains>()};
}

}  // namespace platformer
