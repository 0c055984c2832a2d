#include "shooter.hpp"

namespace shooter_27 {
using namespace harness;

TEST_CASE("the shooter's explosions are hundreds of particles that go away", "[game]") {
    ShooterPlayer player;
    player.startGame();
    const std::size_t calm = player.picture().marks.size();
    player.nuke();
    CHECK(player.picture().marks.size() > calm + 800);
    player.wait(1.5F);
    CHECK(player.picture().marks.size() < calm + 100);
}

}  // namespace shooter_27
