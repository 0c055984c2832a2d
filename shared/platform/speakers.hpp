#pragma once

#include <cstddef>

#include "platform/sound.hpp"

namespace platform {

// How much of a sound each speaker plays, from 0 to 1.
struct Gains {
    float left = 1;
    float right = 1;

    bool operator==(const Gains&) const = default;
};

// Plays one sound on each of a fixed number of channels, all mixed together.
class Speakers {
public:
    static constexpr std::size_t channelCount = 32;

    virtual ~Speakers() = default;

    // Cuts off whatever that channel was playing.
    virtual void play(std::size_t channel, const Sound& sound, Gains gains, bool loops) = 0;
    virtual void setGains(std::size_t channel, Gains gains) = 0;
    virtual void stop(std::size_t channel) = 0;
};

}  // namespace platform
