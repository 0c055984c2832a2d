#include "backdrop.hpp"
#include "hud.hpp"
#include "referee.hpp"
#include "rocks.hpp"
#include "scenes.hpp"
#include "widgets.hpp"

namespace shooter {

void Play::start() {
    addBackdrop(*this);
    instantiate().addComponent<RockShower>(1.8F);

    GameObject& officials = instantiate();
    officials.name = "Referee";
    officials.addComponent<Referee>(officials.addComponent<Waves>());
    officials.addComponent<Shortcut>(Key::Escape, [this] { goTo<Title>(scenes()); });
    officials.addComponent<Shortcut>(Key::R, [this] { scenes().reload(); });
    scenes().loadAdditive<Hud>();
}

}  // namespace shooter
