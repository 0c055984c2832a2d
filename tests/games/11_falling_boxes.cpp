#include "harness/player.hpp"

namespace falling_boxes_11 {
using namespace harness;

TEST_CASE("boxes dropped over the plinth stack up to the line", "[game]") {
    Player player("falling-boxes", {.fps = 30});
    for (int box = 0; box < 7; ++box) {
        CHECK_FALSE(player.picture().shows("Topped out"));
        player.play("tap Space; wait 48");
    }
    CHECK(player.picture().shows("Topped out"));
    CHECK(player.picture().numberAfter("Misses") == 0);
}

TEST_CASE("three boxes on the ground lose and R clears the site", "[game]") {
    Player player("falling-boxes", {.fps = 30});
    player.play("wait 20; tap Space; wait 48; tap Space; wait 48; tap Space; wait 48");
    CHECK(player.picture().shows("Too many misses"));
    player.play("tap R");
    CHECK(player.picture().numberAfter("Misses") == 0);
}

}  // namespace falling_boxes_11
