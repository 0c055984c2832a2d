#include "shooter.hpp"

namespace shooter_07 {
using namespace harness;

TEST_CASE("the shooter's ship is as fast on a diagonal and at any frame rate", "[game]") {
    for (const float fps : {12.0F, 60.0F}) {
        ShooterPlayer player(fps);
        player.step();
        const platform::Point start = centerOf(player.ship());
        player.play("press Up; press Left");
        player.wait(0.5F - 1 / fps);
        player.play("release Up; release Left");
        player.wait(0.6F);
        CHECK(centerOf(player.ship()) == near({start.x - 113, start.y - 113}, 2));
    }
}

TEST_CASE("the shooter's lasers are removed once they are off the screen", "[game]") {
    ShooterPlayer player;
    player.play("hold Space 8");
    CHECK(player.lasers().size() >= 2);
    player.wait(1);
    CHECK(player.lasers().empty());
}

}  // namespace shooter_07
