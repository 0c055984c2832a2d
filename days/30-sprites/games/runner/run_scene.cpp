#include "run_scene.hpp"

#include "hud.hpp"
#include "scenery.hpp"
#include "trail.hpp"

namespace runner {
namespace {

// The keys that are not the fox's.
class Shortcuts : public Component {
public:
    void update() override {
        if (input().wasActionPressed("restart")) {
            scenes().reload();
        }
    }
};

}  // namespace

void RunScene::start() {
    input().bind("jump", {Key::Space, Key::Up, Key::W, GamepadButton::South});
    input().bind("slide", {Key::Down, Key::S, GamepadButton::Down});
    input().bind("restart", {Key::R, GamepadButton::Start});

    GameObject& player = instantiate();
    player.name = "Fox";
    player.zOrder = 2;
    Fox& fox = player.addComponent<Fox>();
    addScenery(*this, fox);
    addTrail(*this);

    GameObject& overlay = instantiate();
    overlay.layer = "ui";
    overlay.addComponent<Hud>(fox);
    overlay.addComponent<Shortcuts>();
}

}  // namespace runner
