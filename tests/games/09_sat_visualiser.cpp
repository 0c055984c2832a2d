#include "harness/player.hpp"

namespace sat_visualiser_09 {
using namespace harness;

TEST_CASE("the visualiser says overlapping just when no axis has a gap", "[game]") {
    Player player("sat-visualiser");
    player.playDemo();
    CHECK(player.picture().shows("Apart"));
    CHECK(player.picture().numberAfter("gap") > 0);
    player.play("press Down; hold Left 30; release Down");
    CHECK(player.picture().shows("Overlapping"));
    CHECK(player.picture().numberAfter("gap") == 0);
    player.play("tap R");
    CHECK(player.picture().shows("Apart"));
}

}  // namespace sat_visualiser_09
