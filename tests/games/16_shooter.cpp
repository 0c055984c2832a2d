#include "shooter.hpp"

namespace shooter_16 {
using namespace harness;

TEST_CASE("the shooter changes scene by click and by losing and by time", "[game]") {
    ShooterPlayer player;
    REQUIRE(player.reads("DAWN PATROL"));
    player.play("click 400 300");
    REQUIRE(player.reads("Wave 1"));
    player.loseGame();
    CHECK(player.reads("DAWN PATROL", 7));
}

}  // namespace shooter_16
