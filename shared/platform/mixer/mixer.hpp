#pragma once

#include <SDL_mixer.h>

#include <array>
#include <filesystem>
#include <optional>

#include "platform/sdl/handles.hpp"
#include "platform/speakers.hpp"

namespace platform {

// The real speakers, through SDL2_mixer. It decodes files only while a device is open, so when
// there is none, or none is wanted, this opens SDL's silent one.
class Mixer : public Speakers {
public:
    explicit Mixer(bool wantsDevice);
    ~Mixer() override;
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    bool hasDevice() const { return hasDevice_; }

    // Throws std::runtime_error, naming the file and the cause.
    static Sound load(const std::filesystem::path& file);

    void play(std::size_t channel, const Sound& sound, Gains gains, bool loops) override;
    void setGains(std::size_t channel, Gains gains) override;
    void stop(std::size_t channel) override;

private:
    struct Playing {
        Sound sound{};  // owns the samples that the chunk points at
        Mix_Chunk chunk{};
    };

    bool open();
    bool openSilently();
    int sdlChannel(std::size_t channel) const { return firstChannel_ + static_cast<int>(channel); }

    std::optional<Subsystem> audio_{};  // present while the mixer is open
    bool hasDevice_ = false;
    int firstChannel_ = 0;
    std::array<Playing, channelCount> playing_{};
};

}  // namespace platform
