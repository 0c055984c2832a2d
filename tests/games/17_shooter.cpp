#include "shooter.hpp"

namespace shooter_17 {
using namespace harness;

TEST_CASE("the shooter restarts with one fresh HUD and fades to its title", "[game]") {
    ShooterPlayer player;
    player.startGame();
    player.play("press Space");
    REQUIRE(player.sees([&] { return player.score() > 0; }, 4));
    player.play("release Space; tap R; wait 4");
    CHECK(player.score() == 0);
    CHECK(player.shields() == 5);

    player.play("tap Escape; wait 3");
    CHECK(player.picture().shows("Score"));
    CHECK(player.picture().marks.back().color.alpha == about(128, 100));
    REQUIRE(player.reads("DAWN PATROL"));
    CHECK_FALSE(player.picture().shows("Score"));
}

}  // namespace shooter_17
