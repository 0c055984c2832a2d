#pragma once

#include <array>
#include <map>
#include <string_view>

#include "platform/speakers.hpp"

namespace platform {

// Speakers that make no noise, and remember what they were asked to play. They have no clock, so
// a sound stays on its channel until it is stopped or replaced.
class RecordingSpeakers : public Speakers {
public:
    struct Channel {
        Sound sound{};
        Gains gains{};
        bool loops = false;
    };

    // The channels that hold the sound of this name.
    std::vector<Channel> playing(std::string_view name) const;
    int timesPlayed(const std::string& name) const;

    void play(std::size_t channel, const Sound& sound, Gains gains, bool loops) override;
    void setGains(std::size_t channel, Gains gains) override;
    void stop(std::size_t channel) override;

private:
    std::array<Channel, channelCount> channels_{};
    std::map<std::string, int> timesPlayed_{};
};

}  // namespace platform
