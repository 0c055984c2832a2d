#include "shooter.hpp"

namespace shooter_11 {
using namespace harness;

TEST_CASE("the shooter's lasers blow a drone to pieces and spare the ship", "[game]") {
    ShooterPlayer player;
    player.play("press Space");
    const platform::Color shard{255, 107, 107};
    REQUIRE(player.sees([&] { return !player.picture().fills(shard).empty(); }, 4));
    CHECK(player.shields() == 5);
}

}  // namespace shooter_11
