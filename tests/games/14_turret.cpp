#include <string>

#include "harness/player.hpp"

namespace turret_14 {
using namespace harness;

TEST_CASE("a turret aimed with the mouse shoots drones down", "[game]") {
    Player player("turret", {.fps = 15});
    player.play("mouse down; wait 2");
    const auto hasScored = [&] {
        const std::vector<Mark> drones = player.picture().fills({255, 107, 107});
        if (!drones.empty()) {
            const platform::Point drone = centerOf(drones.front());
            player.play("move " + std::to_string(drone.x) + " " + std::to_string(drone.y));
        }
        return player.picture().numberAfter("Drones") >= 2;
    };
    CHECK(player.waitUntil(hasScored, 6));
}

TEST_CASE("a gamepad drives the turret and restarts a lost siege", "[game]") {
    Player player("turret", {.fps = 10});
    player.play("wait 1; axis LeftY -1; wait 6; axis LeftY 0; wait 1");
    CHECK(centerOf(player.picture().fills({110, 198, 255}).front()).y == Approx(180).margin(10));
    REQUIRE(player.waitUntil([&] { return player.picture().shows("Overrun"); }, 20));
    player.play("gamepad down Start");
    CHECK(player.picture().numberAfter("Armour") == 3);
}

}  // namespace turret_14
