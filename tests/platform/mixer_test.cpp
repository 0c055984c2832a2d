#include <cstring>
#include <iostream>
#include <sstream>
#include <thread>

#include "fixture.hpp"
#include "platform/files.hpp"
#include "platform/headless_host.hpp"
#include "platform/mixer/mixer.hpp"
#include "platform/sound_system.hpp"

namespace platform_tests {
namespace {

// The same pressure throughout, so that any one sample of the mix shows every gain.
Sound steadySound(std::int16_t level, std::size_t length = 100) {
    return {"steady", std::vector<Sound::Sample>(length, {level, level})};
}

void chooseAudioDriver(const char* name) {
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", name, SDL_HINT_OVERRIDE);
}

// The real mixer, on SDL's disk driver, which writes what would be heard to a file.
class DiskMixer {
public:
    DiskMixer() {
        chooseAudioDriver("disk");
        SDL_LogSetOutputFunction([](void*, int, SDL_LogPriority, const char*) {}, nullptr);
        REQUIRE(mixer_.emplace(true).hasDevice());
    }

    Mixer* operator->() { return &*mixer_; }

    // All that has been mixed, up to a moment well after this call began.
    std::vector<Sound::Sample> output() const {
        constexpr std::size_t bytesInTransit = 16384;
        const std::size_t wanted = std::filesystem::file_size(file_) + bytesInTransit;
        while (std::filesystem::file_size(file_) < wanted) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        const std::string bytes = readFile(file_, std::size_t{1} << 30U);
        std::vector<Sound::Sample> samples(bytes.size() / sizeof(Sound::Sample));
        std::memcpy(static_cast<void*>(samples.data()), bytes.data(), samples.size() * 4);
        return samples;
    }

    void checkHears(int left, int right) const {
        const Sound::Sample heard = output().back();
        CHECK(heard.left == Approx(left).margin(40));
        CHECK(heard.right == Approx(right).margin(40));
    }

private:
    Scratch scratch_{};
    std::string file_ = scratch_.file("mix.raw");
    ScopedVariable fileName_{"SDL_DISKAUDIOFILE", file_.c_str()};
    ScopedVariable delay_{"SDL_DISKAUDIODELAY", "1"};
    std::optional<Mixer> mixer_{};
};

struct HostWithRealSpeakers : HeadlessHost {
    HostWithRealSpeakers() : HeadlessHost({}) {}
    RecordingSpeakers* pretendSpeakers() override { return nullptr; }
};

}  // namespace

TEST_CASE("the mixer applies volume and pan and silence to a playing sound", "[mixer]") {
    DiskMixer mixer;
    mixer->play(3, steadySound(10000), {1, 1}, true);
    mixer.checkHears(10000, 10000);
    mixer->setGains(3, {0.5F, 0.2F});
    mixer.checkHears(5000, 2000);
    mixer->setGains(3, {0, 0});
    mixer.checkHears(0, 0);
    mixer->setGains(3, {7, -1});
    mixer.checkHears(10000, 0);
}

TEST_CASE("a channel does not keep the loudness of its last sound", "[mixer]") {
    DiskMixer mixer;
    mixer->play(0, steadySound(10000), {0.1F, 0}, true);
    mixer->play(0, steadySound(4000), {1, 1}, true);
    mixer.checkHears(4000, 4000);
    mixer->play(0, steadySound(4000), {0.5F, 1}, true);
    mixer.checkHears(2000, 4000);
}

TEST_CASE("a sound that does not loop is heard once and whole", "[mixer]") {
    DiskMixer mixer;
    mixer->play(0, steadySound(10000, 700), {0, 1}, false);
    const std::vector<Sound::Sample> heard = mixer.output();
    CHECK(std::ranges::count(heard, 10000, &Sound::Sample::right) == 700);
    CHECK(std::ranges::count(heard, 0, &Sound::Sample::left) == std::ssize(heard));
}

TEST_CASE("all channels play at once and each can be stopped", "[mixer]") {
    DiskMixer mixer;
    for (std::size_t channel = 0; channel < Speakers::channelCount; ++channel) {
        mixer->play(channel, steadySound(500), {}, true);
    }
    mixer.checkHears(16000, 16000);
    for (std::size_t channel = 0; channel < Speakers::channelCount; ++channel) {
        mixer->stop(channel);
    }
    mixer.checkHears(0, 0);
}

TEST_CASE("with no audio device sounds still load and the program says so once", "[mixer]") {
    using namespace std::string_literals;
    const Scratch scratch;
    // Two samples, mono, 16 bits, 44,100 a second.
    const std::string wav = scratch.write(
        "blip.wav",
        "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0data\4\0\0\0\0\1\0\2"s);
    chooseAudioDriver("none-such");
    const std::ostringstream said;
    std::streambuf* realErrors = std::cerr.rdbuf(said.rdbuf());
    for (int game = 0; game < 2; ++game) {
        HostWithRealSpeakers host;
        SoundSystem system(host);
        const Sound sound = system.loader()(wav);
        system.speakers().play(0, sound, {}, false);
        CHECK(sound.samples().size() == 2);
        CHECK(sound.samples().back().right == Approx(512).margin(1));
    }
    std::cerr.rdbuf(realErrors);
    CHECK(said.str() == "There is no audio device, so no sound.\n");
}

TEST_CASE("a sound that cannot be read is named with the cause", "[mixer]") {
    const Scratch scratch;
    HeadlessHost host({});
    SoundSystem system(host);
    const auto errorOf = [&](const std::string& file) {
        return errorFrom([&] { system.loader()(file); });
    };
    CHECK(contains(errorOf(scratch.file("no.wav")), "no.wav: No such file"));
    CHECK(contains(errorOf(scratch.write("empty.wav", "")), "empty.wav: the file is empty"));
    CHECK(contains(errorOf(scratch.write("cut.wav", "RIFF....WAVE")), "cut.wav: cannot read"));
}

}  // namespace platform_tests
