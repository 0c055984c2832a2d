#include <set>

#include "runner_player.hpp"

namespace runner_30 {

using namespace harness;

TEST_CASE("the fox runs through its frames and jumps and lands", "[game]") {
    RunnerPlayer player;
    player.setOff();
    std::set<float> frames;
    for (int frame = 0; frame < 10; ++frame) {
        player.step();
        frames.insert(player.fox().source.x);
    }
    CHECK(frames.size() == 4);

    const float ground = centerOf(player.fox()).y;
    player.play("hold Space 6");
    CHECK(centerOf(player.fox()).y < ground - 120);
    player.wait(0.6F);
    CHECK(centerOf(player.fox()).y == Approx(ground).margin(2));
}

TEST_CASE("a fox that never jumps is worn out and can run again", "[game]") {
    RunnerPlayer player(1, 10);
    player.setOff();
    CHECK(player.seen("heart").size() == 3);
    REQUIRE(player.waitUntil([&] { return player.picture().shows("Worn out"); }, 12));
    CHECK(player.seen("heart-empty").size() == 3);
    player.play("tap R");
    CHECK(player.picture().shows("Press Space"));
    CHECK(player.seen("heart").size() == 3);
}

TEST_CASE("a careful fox gets home with coins", "[game]") {
    RunnerPlayer player;
    player.setOff();
    const auto isHome = [&] {
        player.dodge();
        return player.picture().shows("Home at last");
    };
    REQUIRE(player.waitUntil(isHome, 50));
    CHECK(player.picture().numberAfter("Coins") > 50);
}

}  // namespace runner_30
