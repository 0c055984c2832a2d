#include "shooter.hpp"

namespace shooter_29 {
using namespace harness;

TEST_CASE("the shooter's HUD keeps to the corner of the screen in any window", "[game]") {
    ShooterPlayer player;
    player.play("resize 1920 1080; wait 1; click 960 774");
    REQUIRE(player.reads("Wave 1"));
    const auto corner = [&] { return player.picture().textWith("Score").points.front(); };
    CHECK(corner() == near({240 + 18 * 1.8F, 7 * 1.8F}, 1));
    player.play("tap Tab; wait 3");
    CHECK(corner() == near({18 * 1.8F, 7 * 1.8F}, 1));
    CHECK(centerOf(player.ship()).x == about(960, 2));
    player.play("resize 400 900; wait 3");
    CHECK(corner() == near({9, 3.5F}, 1));
    CHECK(centerOf(player.picture().textWith("Esc")).y == about(890, 2));
}

TEST_CASE("the shooter's mothership can be shot down for a high score that is kept", "[game]") {
    ShooterPlayer player;
    player.startGame();
    player.cheatToWave(5);
    player.play("tap F; tap I; tap V; tap E; press Space");
    for (int weave = 0; weave < 8 && player.picture().shows("Wave 5 of"); ++weave) {
        player.play("hold Right 7; hold Left 14; hold Right 7");
    }
    REQUIRE(player.reads("VICTORY"));
    const long score = player.score();
    player.play("type Ada; wait 1; tap Enter; wait 2");
    player.relaunch();
    CHECK(player.reads("Best " + std::to_string(score) + "  Ada"));
}

}  // namespace shooter_29
