#include "backdrop.hpp"
#include "dashboard.hpp"
#include "rocks.hpp"

namespace shooter {

class Play : public Scene {
public:
    void start() override {
        addBackdrop(*this);
        instantiate().addComponent<RockShower>(1.8F);

        GameObject& officials = instantiate();
        officials.name = "Referee";
        Referee& referee = officials.addComponent<Referee>(officials.addComponent<Waves>());
        instantiate().addComponent<Dashboard>(referee);
    }
};

platform::GameInfo describe() {
    return {.title = "Dawn Patrol",
            .summary = "A space shooter: hold off wave after wave",
            .create = play<Play>()};
}

}  // namespace shooter
