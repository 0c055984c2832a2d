#include "backdrop.hpp"
#include "hud.hpp"
#include "referee.hpp"
#include "rocks.hpp"
#include "scenes.hpp"
#include "ship.hpp"
#include "time_keeper.hpp"

namespace shooter {
namespace {

class Cheats : public Component {
public:
    void update() override {
        if (input().wasCodeEntered({Key::F, Key::I, Key::V, Key::E})) {
            if (const Ref<GameObject> ship = scene().find("Ship")) {
                ship->getComponent<Gun>()->barrels = 5;
            }
        }
        if (input().wasCodeEntered({Key::N, Key::U, Key::K, Key::E})) {
            for (const Ref<GameObject>& hostile : scene().findAllWithTag("hostile")) {
                hostile->sendMessage(Damage{1000});
            }
        }
    }
};

}  // namespace

void Play::start() {
    addBackdrop(*this);
    instantiate().addComponent<RockShower>(1.8F);
    instantiate().addComponent<Showman>();
    instantiate().addComponent<Navigator>();
    instantiate().addComponent<Cheats>();

    GameObject& officials = instantiate();
    officials.name = "Referee";
    officials.addComponent<Referee>(officials.addComponent<Waves>());
    officials.addComponent<TimeKeeper>();
    scenes().loadAdditive<Hud>();
}

}  // namespace shooter
