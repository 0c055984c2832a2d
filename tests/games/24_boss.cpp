#include <algorithm>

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

TEST_CASE("the boss repairs itself once and can be beaten", "[game]") {
    Player player("boss", {.fps = 15});
    player.play("press Space; wait 1");
    bool hasMended = false;
    float lastSeenAt = 110;
    // Keeps a little ahead of the boss, since shots take time to arrive.
    for (int turn = 0; turn < 150 && !player.picture().shows("win"); ++turn) {
        const Picture seen = player.picture();
        const float boss = centerOf(seen.fills({246, 243, 235}).front()).x;
        const auto isHero = [](const Mark& mark) { return mark.points.size() == 3; };
        const std::vector<Mark> mint = seen.fills({95, 224, 183});
        const float hero = centerOf(*std::find_if(mint.begin(), mint.end(), isHero)).x;
        player.play(hero < boss + 2 * (boss - lastSeenAt) ? "hold Right 4" : "hold Left 4");
        lastSeenAt = boss;
        hasMended = hasMended || isRunning(player, "mend");
    }
    CHECK(hasMended);
    CHECK(player.picture().shows("You win"));
}

}  // namespace boss_24
