#include "harness/player.hpp"

namespace platformer_22 {
using namespace harness;

TEST_CASE("a crate on the sensor lets the lift take the hero to the flag", "[game]") {
    Player player("platformer");
    player.playDemo();
    CHECK(player.picture().shows("Lift is on"));
    CHECK_FALSE(player.picture().shows("You made it"));
    player.play("wait 30; hold Space 20; wait 200");
    CHECK(player.picture().shows("You made it"));
    CHECK(player.picture().numberAfter("Falls") == 0);
    CHECK(player.picture().numberAfter("Coins") >= 8);
    player.play("tap R");
    CHECK(player.picture().numberAfter("Coins") == 0);
}

}  // namespace platformer_22
