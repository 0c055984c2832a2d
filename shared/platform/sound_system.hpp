#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "platform/host.hpp"
#include "platform/speakers.hpp"

namespace platform {

class Mixer;

// A game's way to sound files and speakers. It opens the audio device only when first needed.
class SoundSystem {
public:
    // Reads a WAV, Ogg, MP3 or FLAC file of at most 64 MB, on any thread. Throws
    // std::runtime_error, naming the file and the cause.
    using Loader = std::function<Sound(const std::filesystem::path&)>;

    explicit SoundSystem(Host& host);
    ~SoundSystem();
    SoundSystem(const SoundSystem&) = delete;
    SoundSystem& operator=(const SoundSystem&) = delete;

    // With no audio device these are silent, and the program says so once.
    Speakers& speakers();

    // Ask for it on the main thread, and stop using it before the sound system ends.
    Loader loader();

private:
    Mixer& mixer();

    Speakers* pretendSpeakers_;
    std::unique_ptr<Mixer> mixer_;
};

}  // namespace platform
