#include "shooter.hpp"

namespace shooter_06 {
using namespace harness;

TEST_CASE("the shooter fires a stream of lasers upwards", "[game]") {
    ShooterPlayer player(60);
    player.step();
    CHECK(player.lasers().empty());
    player.play("hold Space 25; wait 1");
    REQUIRE(player.lasers().size() == 3);
    const platform::Point first = centerOf(player.lasers().front());
    player.step(15);
    CHECK(centerOf(player.lasers().front()) == near({first.x, first.y - 160}, 1));
}

}  // namespace shooter_06
