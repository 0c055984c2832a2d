#include "harness/world.hpp"

namespace lesson31 {

using namespace engine;
using namespace harness;

constexpr float centered = 0.7071F;  // each speaker's gain for a sound in the middle

Sound soundOf(const std::string& name, float seconds = 0.01F) {
    const auto length = static_cast<std::size_t>(seconds * Sound::samplesPerSecond);
    return {name, std::vector<Sound::Sample>(length)};
}

// Left and right, as a point, so that `near` can compare them.
Vector2 pairOf(Gains gains) {
    return {gains.left, gains.right};
}

// A world whose speakers remember what they are given.
struct Studio : World {
    Audio& audio = context().audio;
    platform::RecordingSpeakers& speakers = *host().pretendSpeakers();

    bool holds(const std::string& name) const { return !speakers.playing(name).empty(); }

    Vector2 gainsOf(const std::string& name) const {
        INFO("exactly one channel should be playing " << name);
        REQUIRE(speakers.playing(name).size() == 1);
        return pairOf(speakers.playing(name)[0].gains);
    }

    // Fills every channel with sounds called "0", "1" and so on.
    std::vector<Voice> fill(const std::function<bool(std::size_t)>& loops) {
        std::vector<Voice> voices;
        for (std::size_t index = 0; index < Audio::channelCount; ++index) {
            voices.push_back(audio.play(soundOf(std::to_string(index)), {.loops = loops(index)}));
        }
        return voices;
    }
};

TEST_CASE("panning moves a sound between the speakers at equal power",
          "[day31][points:2][fn:speakerGains]") {
    INFO("the gains are the volume times the cosine and sine of an angle from 0 to a quarter turn");
    CHECK(pairOf(speakerGains({.pan = -1})) == near({1, 0}));
    CHECK(pairOf(speakerGains({.pan = 0})) == near({centered, centered}));
    CHECK(pairOf(speakerGains({.pan = 1})) == near({0, 1}));
    CHECK(pairOf(speakerGains({.volume = 0.5F, .pan = 1.0F / 3})) == near({0.25F, 0.433F}));
}

TEST_CASE("a volume or pan out of range counts as its nearest end",
          "[day31][points:1][fn:speakerGains]") {
    CHECK(pairOf(speakerGains({.volume = 3, .pan = -4})) == near({1, 0}));
    CHECK(pairOf(speakerGains({.volume = 0.4F, .pan = 1.5F})) == near({0, 0.4F}));
    CHECK(pairOf(speakerGains({.volume = -2})) == near({0, 0}));
}

TEST_CASE("a sound fades in a straight line between two distances",
          "[day31][points:2][fn:hearFrom]") {
    const Falloff falloff{.fullWithin = 20, .silentBeyond = 100};
    INFO("full within 20 and silent beyond 100, so at 50 it has 5/8 of its volume");
    CHECK(hearFrom({0, 5}, falloff).volume == about(1));
    CHECK(hearFrom({-20, 0}, falloff).volume == about(1));
    CHECK(hearFrom({30, -40}, falloff).volume == about(0.625));
    CHECK(hearFrom({0, 100}, falloff).volume == about(0));
    CHECK(hearFrom({700, 0}, falloff).volume == about(0));
}

TEST_CASE("a sound is panned to its side and crosses the middle smoothly",
          "[day31][points:2][fn:hearFrom]") {
    const Falloff falloff{.fullWithin = 20, .silentBeyond = 100};
    INFO("the pan is x over the distance, or over fullWithin when the sound is nearer than that");
    CHECK(hearFrom({30, -40}, falloff).pan == about(0.6));
    CHECK(hearFrom({-70, 0}, falloff).pan == about(-1));
    CHECK(hearFrom({5, 0}, falloff).pan == about(0.25));
    CHECK(hearFrom({0.25F, 0}, {0, 100}).pan == about(1));
    CHECK(hearFrom({0, 0}, {0, 100}).pan == about(0));
}

TEST_CASE("sounds play together while there are free channels",
          "[day31][points:1][fn:Audio::chooseChannel]") {
    Studio studio;
    const std::vector<Voice> voices = studio.fill([](std::size_t) { return false; });
    studio.audio.stop(voices[20]);
    studio.audio.play(soundOf("new"));
    INFO("the new sound should take the one free channel, and cut nothing off");
    CHECK(studio.holds("new"));
    for (std::size_t index = 0; index < voices.size(); ++index) {
        CHECK(studio.holds(std::to_string(index)) == (index != 20));
    }
}

TEST_CASE("with more sounds than channels the oldest that does not loop gives way",
          "[day31][points:2][fn:Audio::chooseChannel]") {
    Studio studio;
    const std::vector<Voice> voices = studio.fill([](std::size_t index) { return index == 0; });
    studio.audio.play(soundOf("extra"));
    studio.audio.play(soundOf("another"));
    INFO("sound 0 loops, so sounds 1 and 2 should make room for the two new ones");
    CHECK(studio.holds("0"));
    CHECK_FALSE(studio.audio.isPlaying(voices[1]));
    CHECK_FALSE(studio.audio.isPlaying(voices[2]));
    CHECK(studio.holds("3"));

    studio.audio.stop(voices[1]);
    CHECK(studio.holds("extra"));
    CHECK(studio.holds("another"));
}

TEST_CASE("a loop is never cut off for a new sound", "[day31][points:1][fn:Audio::chooseChannel]") {
    Studio studio;
    const std::vector<Voice> voices = studio.fill([](std::size_t) { return true; });
    CHECK(studio.audio.isPlaying(voices.back()));
    CHECK(studio.audio.play(soundOf("extra")) == Voice::None);
    CHECK(studio.holds("0"));
}

TEST_CASE("a sound ends when its time is up and a loop goes on",
          "[day31][points:2][fn:Audio::advance]") {
    Studio studio;
    const Voice once = studio.audio.play(soundOf("once", 0.5F));
    const Voice loop = studio.audio.play(soundOf("loop", 0.25F), {.loops = true});
    studio.context().time.timeScale = 0;
    INFO("the sound lasts half a second of real time, paused or not");
    studio.stall(0.25F);
    studio.stall(0.125F);
    CHECK(studio.audio.isPlaying(once));
    studio.stall(0.125F);
    CHECK_FALSE(studio.audio.isPlaying(once));
    CHECK(studio.audio.isPlaying(loop));
    CHECK(studio.speakers.playing("loop").at(0).loops);
}

TEST_CASE("the master volume scales sounds that are playing and those to come",
          "[day31][points:1][fn:Audio::mixedGains]") {
    Studio studio;
    studio.audio.play(soundOf("early"), {.volume = 0.8F, .pan = -1});
    studio.audio.setVolume(0.25F);
    studio.audio.play(soundOf("late"), {.volume = 0.4F, .pan = 1});
    CHECK(studio.gainsOf("early") == near({0.2F, 0}));
    CHECK(studio.gainsOf("late") == near({0, 0.1F}));
}

TEST_CASE("muting silences everything and forgets no volume",
          "[day31][points:1][fn:Audio::mixedGains]") {
    Studio studio;
    studio.audio.setVolume(0.5F);
    studio.audio.setMuted(true);
    studio.audio.play(soundOf("hum"), {.volume = 0.6F, .pan = 1});
    CHECK(studio.gainsOf("hum") == near({0, 0}));
    studio.audio.setMuted(false);
    CHECK(studio.gainsOf("hum") == near({0, 0.3F}));
}

TEST_CASE("there is one piece of music at a time and stopAll ends it too",
          "[day31][points:1][fn:Audio::chooseChannel]") {
    Studio studio;
    const Sound march = soundOf("march");
    studio.audio.playMusic(soundOf("waltz"));
    studio.audio.playMusic(march);
    studio.audio.playMusic(march, 0.5F);
    studio.audio.play(soundOf("clap"));
    CHECK_FALSE(studio.holds("waltz"));
    CHECK(studio.speakers.timesPlayed("march") == 1);
    CHECK(studio.gainsOf("march") == near({centered / 2, centered / 2}));
    studio.audio.stopAll();
    CHECK_FALSE(studio.holds("march"));
    CHECK_FALSE(studio.holds("clap"));
}

TEST_CASE("a source is heard from the camera or a listener until it is destroyed",
          "[day31][points:1][fn:hearFrom]") {
    Studio studio;
    Camera& camera = studio.spawn<Camera>();
    GameObject& bee = studio.scene().instantiate({350, 0});
    auto& source = bee.addComponent<AudioSource>({soundOf("buzz"), 0.8F, true});
    studio.step();
    INFO("350 is half way from 100 to 600, so half of the source's volume of 0.8 is left");
    CHECK(studio.gainsOf("buzz") == near({0, 0.4F}));

    camera.transform().rotation = pi;
    studio.step();
    CHECK(studio.gainsOf("buzz") == near({0.4F, 0}));

    source.listener = bee;
    studio.step();
    CHECK(studio.gainsOf("buzz") == near({0.8F * centered, 0.8F * centered}));

    bee.destroy();
    studio.step();
    CHECK_FALSE(studio.holds("buzz"));
}

TEST_CASE("an empty sound and a voice that never was are harmless", "[day31]") {
    Studio studio;
    CHECK(studio.audio.play({}) == Voice::None);
    studio.audio.stop(Voice::None);
    studio.audio.adjust(Voice{7}, {});
    CHECK_FALSE(studio.audio.isPlaying(Voice::None));
}

TEST_CASE("music loops and keeps its volume when the whole is turned up", "[day31]") {
    Studio studio;
    const Voice voice = studio.audio.playMusic(soundOf("theme"));
    studio.audio.adjust(voice, {.volume = 0.5F});
    studio.audio.setVolume(3);
    CHECK(studio.gainsOf("theme") == near({centered / 2, centered / 2}));
    CHECK(studio.speakers.playing("theme").at(0).loops);
}

TEST_CASE("a source can wait to be played and starts again when it is played twice", "[day31]") {
    Studio studio;
    auto& source = studio.spawn<AudioSource>(
        AudioSourceOptions{.sound = soundOf("horn"), .loops = true, .playsOnStart = false});
    studio.step();
    CHECK_FALSE(studio.holds("horn"));
    source.play();
    source.play();
    CHECK(studio.speakers.playing("horn").size() == 1);
}

TEST_CASE("left and right turn with the camera", "[day31]") {
    Studio studio;
    studio.spawn<Camera>().transform().rotation = pi / 2;
    studio.scene().instantiate({0, 200}).addComponent<AudioSource>(
        {.sound = soundOf("hum"), .loops = true});
    studio.step(2);
    CHECK(studio.gainsOf("hum").y > studio.gainsOf("hum").x);
}

}  // namespace lesson31
