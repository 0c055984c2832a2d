#include "backdrop.hpp"
#include "dashboard.hpp"
#include "rocks.hpp"
#include "ship.hpp"

namespace shooter {

class Play : public Scene {
public:
    void start() override {
        addBackdrop(*this);
        for (int count = 0; count < 9; ++count) {
            instantiate<Rock>({random().range(0, arena.x), random().range(0, arena.y)}, random());
        }
        instantiate<Ship>(launchPad);
        instantiate().addComponent<Dashboard>();
    }
};

platform::GameInfo describe() {
    return {.title = "Dawn Patrol",
            .summary = "A space shooter: fly and fire among the stars",
            .create = play<Play>()};
}

}  // namespace shooter
