#include "backdrop.hpp"
#include "hud.hpp"
#include "referee.hpp"
#include "rocks.hpp"
#include "scenes.hpp"
#include "ship.hpp"
#include "time_keeper.hpp"

namespace shooter {
namespace {

void addCheats(Scene& scene) {
    const auto fiveBarrels = [&scene] {
        if (const Ref<GameObject> ship = scene.find("Ship")) {
            ship->getComponent<Gun>()->barrels = 5;
        }
    };
    const auto nuke = [&scene] {
        for (const Ref<GameObject>& hostile : scene.findAllWithTag("hostile")) {
            hostile->sendMessage(Damage{1000});
        }
    };
    GameObject& cheats = scene.instantiate();
    cheats.addComponent<CheatCode>(
        {.keys = {Key::F, Key::I, Key::V, Key::E}, .action = fiveBarrels});
    cheats.addComponent<CheatCode>({.keys = {Key::N, Key::U, Key::K, Key::E}, .action = nuke});
}

}  // namespace

void Play::start() {
    addBackdrop(*this);
    instantiate().addComponent<RockShower>(1.8F);
    instantiate().addComponent<Showman>();
    instantiate().addComponent<Navigator>();
    addCheats(*this);

    GameObject& officials = instantiate();
    officials.name = "Referee";
    officials.addComponent<Referee>(officials.addComponent<Waves>());
    officials.addComponent<TimeKeeper>();
    scenes().loadAdditive<Hud>();
}

}  // namespace shooter
