#include "shooter.hpp"

namespace shooter_08 {
using namespace harness;

TEST_CASE("the shooter's drones find a ship that hides in a corner", "[game]") {
    ShooterPlayer player;
    player.play("hold Left 20");
    CHECK(player.shields() == 5);
    CHECK(player.sees([&] { return player.shields() < 5; }, 6));
}

}  // namespace shooter_08
