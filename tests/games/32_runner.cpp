#include "platform/temporary_folder.hpp"
#include "runner_player.hpp"

namespace runner_32 {

using namespace harness;

TEST_CASE("the runner shows its loading progress and then plays with sound", "[game]") {
    RunnerPlayer player;
    player.step(4);
    const long early = player.picture().numberAfter("Loading");
    player.step(4);
    CHECK(early > 0);
    CHECK(player.picture().numberAfter("Loading") > early);

    player.setOff();
    const auto hasCoins = [&] {
        player.dodge();
        return player.picture().numberAfter("Coins") >= 8;
    };
    CHECK(player.waitUntil(hasCoins, 10));
    CHECK(player.seen("heart").size() == 3);
    CHECK(player.host().pretendSpeakers()->timesPlayed("coin.wav") >= 8);
}

TEST_CASE("the runner names a missing file and loads once it is back", "[game]") {
    const platform::TemporaryFolder copy;
    const std::filesystem::path sky = Player("runner").host().findAsset("sky.png");
    std::filesystem::copy(sky.parent_path(), copy.path());
    std::filesystem::remove(copy.path() / "sky.png");
    const std::vector<platform::GameEntry> games = platform::stageGames();
    const auto runner = std::ranges::find(games, "runner", &platform::GameEntry::name);

    Player player({"runner", copy.path(), runner->info}, {.fps = 20});
    CHECK(player.waitUntil([&] { return player.picture().shows("sky.png: no such file"); }, 2));
    std::filesystem::copy(sky, copy.path());
    player.play("tap R");
    CHECK(player.waitUntil([&] { return player.picture().shows("Press Space"); }, 3));
}

}  // namespace runner_32
