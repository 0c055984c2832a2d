#include "shooter.hpp"

namespace shooter_25 {
using namespace harness;

TEST_CASE("the shooter's score and news both hear of each kill once", "[game]") {
    ShooterPlayer player;
    player.play("wait 1; click 400 430");
    REQUIRE(player.reads("Incoming: Scouts"));
    player.play("tap R; wait 2; tap R; wait 8");
    player.nuke();
    CHECK(player.picture().shows("Drone down"));
    INFO("five drones at 100, and a rock at 25");
    CHECK(player.score() == 525);
}

TEST_CASE("the shooter's Quit button quits", "[game]") {
    ShooterPlayer player;
    player.play("wait 1; click 400 490");
    CHECK(player.host().hasQuit());
}

}  // namespace shooter_25
