#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/audio/hearing.hpp"
#include "platform/sound_system.hpp"

namespace engine {

using platform::Sound;

// Names one playing of a sound. It is harmless to use after that has ended.
enum class Voice : std::uint64_t { None };

struct PlayOptions {
    float volume = 1;
    float pan = 0;
    bool loops = false;
};

// A game's sounds. They run on real time, and go on through pauses and changes of scene.
class Audio {
public:
    static constexpr std::size_t channelCount = platform::Speakers::channelCount;

    explicit Audio(platform::Host& host) : system_(host) {}

    // A function that reads sound files. Any thread may call it, for as long as this lives.
    platform::SoundSystem::Loader loader() { return system_.loader(); }

    // Gives `Voice::None` if the sound is empty, or every channel is busy with a loop.
    Voice play(const Sound& sound, PlayOptions options = {});
    // Loops it in place of the last music. If it is that music already, it plays on unbroken.
    Voice playMusic(const Sound& music, float musicVolume = 1);

    bool isPlaying(Voice voice) const { return channelOf(voice).has_value(); }
    void adjust(Voice voice, Hearing hearing);
    void stop(Voice voice);
    void stopAll();

    // These apply to everything, at once. Muted sounds keep their place, and their own volumes.
    void setVolume(float volume);
    void setMuted(bool muted);
    float volume() const { return volume_; }
    bool isMuted() const { return isMuted_; }

    // For the engine: frees the channel of each sound that does not loop, once its time is up.
    void advance(float seconds);

private:
    struct Channel {
        Voice voice = Voice::None;  // none while it is free; a later voice is a greater one
        Sound sound{};
        Hearing hearing{};
        bool loops = false;
        float secondsLeft = 0;
    };

    // The index of a free channel; failing that, the one with the oldest sound that does not loop;
    // failing that, nothing.
    std::optional<std::size_t> chooseChannel() const;

    // What the speakers should do with a sound, given `volume_` and `isMuted_`.
    Gains mixedGains(Hearing hearing) const;

    std::optional<std::size_t> channelOf(Voice voice) const;
    void remix();

    platform::SoundSystem system_;
    std::array<Channel, channelCount> channels_{};
    std::uint64_t voicesSoFar_ = 0;
    Voice music_ = Voice::None;
    float volume_ = 1;
    bool isMuted_ = false;
};

}  // namespace engine
