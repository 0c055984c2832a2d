#include "harness/player.hpp"

namespace orbits_18 {
using namespace harness;

TEST_CASE("labels go round with their planets and stay level", "[game]") {
    Player player("orbits", {.fps = 20});
    player.wait(2);
    const Mark label = player.picture().textWith("Giant");
    const platform::Point giant = centerOf(player.picture().onlyFill({178, 141, 255}));
    CHECK(giant.y > 380);
    CHECK(centerOf(label).x == Approx(giant.x).margin(1));
    CHECK(label.points[0].y == Approx(label.points[1].y).margin(0.1));
}

TEST_CASE("the tug catches an orbiting moon and loses it in the sun", "[game]") {
    Player player("orbits", {.fps = 20});
    player.play("hold Right 11");
    REQUIRE(player.waitUntil([&] { return player.picture().numberAfter("Moons") == 1; }, 4));
    CHECK(player.picture().shows("Stray"));
    player.play("hold Right 30");
    CHECK(player.picture().shows("Wrecked"));
    CHECK_FALSE(player.picture().shows("Stray"));
}

}  // namespace orbits_18
