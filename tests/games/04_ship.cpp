#include "harness/player.hpp"

namespace ship_04 {
using namespace harness;

TEST_CASE("the ship wins by flying through every star and R starts again", "[game]") {
    Player player("ship");
    player.play("hold Left 50; hold Up 60; hold Right 68");
    player.play("press Right; hold Down 38; release Right; hold Up 52");
    CHECK_FALSE(player.picture().shows("You win"));
    player.play("hold Left 24; press Left; hold Down 46; hold Up 50; release Left; wait 20");
    CHECK(player.picture().shows("You win"));
    player.play("tap R");
    CHECK(player.picture().numberAfter("Stars") == 0);
}

TEST_CASE("a ship that dawdles runs out of time", "[game]") {
    Player player("ship");
    player.play("hold Left 50; wait 730");
    CHECK(player.picture().shows("Out of time"));
}

}  // namespace ship_04
