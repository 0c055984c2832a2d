#include "shooter.hpp"

namespace shooter_13 {
using namespace harness;

TEST_CASE("the shooter scores for a drone", "[game]") {
    ShooterPlayer player;
    player.step();
    CHECK(player.score() == 0);
    player.play("press Space");
    REQUIRE(player.reads("+100", 4));
    CHECK(player.score() >= 100);
}

}  // namespace shooter_13
