#include "harness/player.hpp"

namespace platformer_12 {
using namespace harness;

TEST_CASE("the hero climbs the shaft and rides the platform to the flag", "[game]") {
    Player player("platformer");
    player.playDemo();
    CHECK_FALSE(player.picture().shows("You made it"));
    player.play("wait 75; hold Left 60");
    CHECK(player.picture().shows("You made it"));
    CHECK(player.picture().numberAfter("Falls") == 0);
    player.play("tap R");
    CHECK_FALSE(player.picture().shows("You made it"));
}

TEST_CASE("a jump with no run-up ends on the spikes", "[game]") {
    Player player("platformer");
    player.play("hold Right 26; wait 20; press Right; hold Space 55");
    CHECK(player.picture().numberAfter("Falls") == 1);
}

}  // namespace platformer_12
