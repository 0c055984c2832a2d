#include "harness/player.hpp"

namespace predator_prey_35 {
using namespace harness;

TEST_CASE("the prey shoots only once it sees the predator which then flees", "[game]") {
    Player player("predator-prey");
    const platform::Color shot{255, 200, 87};
    player.step(2);
    CHECK(player.picture().shows("hunt"));
    REQUIRE(player.waitUntil([&] { return player.picture().shows("defend"); }, 3));
    CHECK(player.picture().fills(shot).empty());
    player.step(3);
    CHECK(player.picture().fills(shot).size() == 1);
    CHECK(player.picture().shows("flee"));
}

TEST_CASE("a hunt ends with a winner and R starts another", "[game]") {
    Player player("predator-prey", {.fps = 20});
    REQUIRE(player.waitUntil([&] { return player.picture().shows("wins"); }, 90));
    CHECK(player.picture().numberAfter("Bites") > 0);
    player.play("tap R; tap Space; wait 2");
    CHECK(player.picture().numberAfter("Bites") == 0);
    CHECK(player.picture().shows("player"));
}

}  // namespace predator_prey_35
