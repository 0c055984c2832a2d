#include "harness/player.hpp"

namespace swarm_28 {
using namespace harness;

TEST_CASE("the lantern's light spreads through a small swarm", "[game]") {
    Player player("swarm", {.fps = 10});
    player.play("tap Digit1");
    CHECK(player.picture().numberAfter("Fireflies") == 300);
    CHECK(player.picture().numberAfter("Lit") == 0);
    CHECK(player.waitUntil([&] { return player.picture().shows("Daybreak"); }, 3));
    player.play("tap R");
    CHECK(player.picture().numberAfter("Lit") == 0);
}

}  // namespace swarm_28
