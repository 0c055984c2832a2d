#include "harness/player.hpp"

namespace bouncing_triangle_02 {
using namespace harness;

TEST_CASE("the bouncing triangle turns round at the right wall", "[game]") {
    Player player("bouncing-triangle");
    player.wait(0.5F);
    CHECK(player.picture().shows("position (290, 385)"));
    CHECK(player.picture().numberAfter("bounces") == 0);
    player.wait(1.5F);
    CHECK(player.picture().shows("velocity (-340, -410)"));
    CHECK(player.picture().numberAfter("bounces") == 2);
}

}  // namespace bouncing_triangle_02
