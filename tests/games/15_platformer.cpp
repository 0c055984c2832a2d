#include "harness/player.hpp"

namespace platformer_15 {
using namespace harness;

TEST_CASE("the camera keeps the hero in view all the way to the flag", "[game]") {
    Player player("platformer");
    player.playDemo();
    const platform::Point hat = centerOf(player.picture().fills({255, 107, 107}).back());
    CHECK(hat.x == Approx(400).margin(80));
    player.play("wait 82; press Right; wait 42; hold Space 6; wait 40; hold Space 4; wait 50");
    CHECK(player.picture().shows("You made it"));
    CHECK(player.picture().numberAfter("Falls") == 0);
}

}  // namespace platformer_15
