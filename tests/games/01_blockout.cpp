#include <algorithm>

#include "harness/player.hpp"

namespace blockout_01 {
using namespace harness;

TEST_CASE("the blockout shows its title and a hero standing on the ground", "[game]") {
    Player player("blockout");
    player.playDemo();
    CHECK(player.picture().shows("DAYBREAK"));
    const auto isHero = [](const Mark& mark) { return isInside({110, 529}, mark); };
    CHECK(std::ranges::count_if(player.picture().fills({246, 243, 235}), isHero) == 1);
}

}  // namespace blockout_01
