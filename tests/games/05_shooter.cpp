#include "shooter.hpp"

namespace shooter_05 {
using namespace harness;

TEST_CASE("the shooter's ship flies by the keys and stays on the screen", "[game]") {
    ShooterPlayer player(60);
    player.step();
    const platform::Point start = centerOf(player.ship());
    player.play("hold Right 30; hold W 15; wait 40");
    CHECK(centerOf(player.ship()) == near({start.x + 160, start.y - 80}, 2));
    player.play("hold Right 90");
    CHECK(centerOf(player.ship()).x == about(774, 10));
}

}  // namespace shooter_05
