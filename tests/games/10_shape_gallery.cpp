#include "harness/player.hpp"

namespace shape_gallery_10 {
using namespace harness;

TEST_CASE("the probe can enter a concave exhibit without a bump", "[game]") {
    Player player("shape-gallery");
    player.play("hold Left 82; hold Up 42");
    CHECK(player.picture().numberAfter("Gems") == 1);
    CHECK(player.picture().numberAfter("Bumps") == 0);
    for (int bump = 1; bump <= 4; ++bump) {
        player.play("hold Left 10; hold Right 10");
        CHECK(player.picture().numberAfter("Bumps") == bump);
    }
    CHECK(player.picture().shows("Thrown out"));
    player.play("tap R");
    CHECK(player.picture().numberAfter("Gems") == 0);
}

}  // namespace shape_gallery_10
