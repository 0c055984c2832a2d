#include "shooter.hpp"

namespace shooter_26 {
using namespace harness;

TEST_CASE("the shooter stands still under its pause menu which takes clicks", "[game]") {
    ShooterPlayer player;
    player.startGame();
    player.play("tap Escape; wait 8");
    REQUIRE(player.picture().shows("Paused"));
    const Mark ship = player.ship();
    player.play("press Space; hold Left 10; release Space");
    CHECK(player.ship().points == ship.points);
    player.play("click 400 274; wait 2; hold Left 5");
    CHECK_FALSE(player.picture().shows("Paused"));
    CHECK(centerOf(player.ship()).x < centerOf(ship).x - 80);
}

TEST_CASE("the shooter has slow motion and restarts from a pause at full speed", "[game]") {
    ShooterPlayer player;
    player.startGame();
    player.play("press LeftShift; wait 1; hold Left 15; release LeftShift; wait 8");
    CHECK(centerOf(player.ship()).x == about(400 - 320 * 0.35, 8));
    player.play("tap Escape; wait 8; tap R; wait 15; hold Right 6; wait 8");
    CHECK(centerOf(player.ship()).x == about(400 + 128, 8));
}

}  // namespace shooter_26
