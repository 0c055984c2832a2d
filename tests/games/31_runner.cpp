#include "runner_player.hpp"

namespace runner_31 {

using namespace harness;

TEST_CASE("the runner has music and a sound for jumping and M mutes them", "[game]") {
    RunnerPlayer player;
    const platform::RecordingSpeakers& speakers = *player.host().pretendSpeakers();
    player.setOff();
    player.play("wait 2; tap Space");
    CHECK(speakers.timesPlayed("jump.wav") == 1);
    const float loudness = speakers.playing("music.wav").at(0).gains.left;
    CHECK(loudness > 0.3F);

    player.play("tap M");
    CHECK(speakers.playing("music.wav").at(0).gains == platform::Gains{0, 0});
    CHECK(player.picture().shows("muted"));
    player.play("tap M; tap Minus");
    CHECK(speakers.playing("music.wav").at(0).gains.left == Approx(0.9 * loudness));
}

TEST_CASE("bees are heard on the right and then on the left", "[game]") {
    RunnerPlayer player;
    player.setOff();
    const auto isLouder = [&](float platform::Gains::*side, float platform::Gains::*other) {
        player.dodge();
        const auto swarms = player.host().pretendSpeakers()->playing("buzz.wav");
        return std::ranges::any_of(swarms, [&](const auto& swarm) {
            return swarm.gains.*side > swarm.gains.*other + 0.5F;
        });
    };
    using platform::Gains;
    REQUIRE(player.waitUntil([&] { return isLouder(&Gains::right, &Gains::left); }, 30));
    CHECK(player.seen("bee").size() >= 3);
    CHECK(player.waitUntil([&] { return isLouder(&Gains::left, &Gains::right); }, 2));
}

TEST_CASE("losing stops the music and the bees", "[game]") {
    RunnerPlayer player(1, 10);
    const platform::RecordingSpeakers& speakers = *player.host().pretendSpeakers();
    player.setOff();
    REQUIRE(player.waitUntil([&] { return speakers.timesPlayed("lose.wav") == 1; }, 12));
    CHECK(speakers.timesPlayed("hurt.wav") == 3);
    CHECK(speakers.playing("music.wav").empty());
    CHECK(speakers.playing("buzz.wav").empty());
}

}  // namespace runner_31
