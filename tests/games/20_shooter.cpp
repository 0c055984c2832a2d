#include "shooter.hpp"

namespace shooter_20 {
using namespace harness;

TEST_CASE("the shooter's cheats work and its high score outlasts the scene", "[game]") {
    ShooterPlayer player;
    player.startGame();
    player.nuke();
    CHECK(player.score() >= 500);
    player.play("tap F; tap I; tap V; tap E; wait 1; hold Space 1; wait 1");
    CHECK(player.lasers().size() == 5);
    player.loseGame();
    const long score = player.score();
    REQUIRE(player.reads("DAWN PATROL", 7));
    CHECK(player.picture().numberAfter("Best") == score);
}

}  // namespace shooter_20
