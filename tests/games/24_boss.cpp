#include "harness/player.hpp"

namespace boss_24 {
using namespace harness;

bool isRunning(const Player& player, std::string_view node) {
    return player.picture().textWith(node).color == platform::Color{255, 200, 87};
}

TEST_CASE("the boss drops its attack when the player comes close", "[game]") {
    Player player("boss", {.fps = 15});
    player.wait(0.5F);
    CHECK(isRunning(player, "cross over"));
    CHECK_FALSE(isRunning(player, "wind up"));
    player.play("press Up");
    REQUIRE(player.waitUntil([&] { return isRunning(player, "wind up"); }, 2));
    CHECK_FALSE(isRunning(player, "cross over"));
}

TEST_CASE("the boss beats a player who does nothing and R starts again", "[game]") {
    Player player("boss", {.fps = 15});
    REQUIRE(player.waitUntil([&] { return player.picture().shows("The boss wins"); }, 20));
    player.play("tap R; wait 2");
    CHECK_FALSE(player.picture().shows("wins"));
}

TEST_CASE("the boss repairs itself and can be beaten by a player who keeps moving", "[game]") {
    Player player("boss", {.fps = 15});
    player.play("press Space; wait 1; hold Left 11");
    bool hasMended = false;
    for (int sweep = 0; sweep < 30 && !player.picture().shows("You win"); ++sweep) {
        player.play(sweep % 2 == 0 ? "hold Right 22" : "hold Left 22");
        hasMended = hasMended || isRunning(player, "mend");
    }
    CHECK(hasMended);
    CHECK(player.picture().shows("You win"));
}

}  // namespace boss_24
