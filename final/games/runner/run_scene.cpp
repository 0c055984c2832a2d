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
            audio().stopAll();
            scenes().reload();
        }
        if (input().wasKeyPressed(Key::M)) {
            audio().setMuted(!audio().isMuted());
        }
        if (input().wasKeyPressed(Key::Minus)) {
            audio().setVolume(audio().volume() - 0.1F);
        }
        if (input().wasKeyPressed(Key::Equals)) {
            audio().setVolume(audio().volume() + 0.1F);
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
