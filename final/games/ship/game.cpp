#include "looks.hpp"
#include "race.hpp"

namespace ship {

class Space : public Scene {
public:
    void start() override {
        instantiate().addComponent<Backdrop>();
        GameObject& course = instantiate();
        GameObject& ship = instantiate();
        auto& pilot = ship.addComponent<Pilot>();
        ship.addComponent<ShipLook>(pilot);
        course.addComponent<Race>(pilot);
    }
};

platform::GameInfo describe() {
    return {.title = "Ship",
            .summary = "Fly through seven stars before time runs out",
            .create = play<Space>({.letterbox = arenaSize})};
}

}  // namespace ship
