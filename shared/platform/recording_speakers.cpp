#include "platform/recording_speakers.hpp"

namespace platform {

std::vector<RecordingSpeakers::Channel> RecordingSpeakers::playing(std::string_view name) const {
    std::vector<Channel> found;
    for (const Channel& channel : channels_) {
        if (channel.sound && channel.sound.name() == name) {
            found.push_back(channel);
        }
    }
    return found;
}

int RecordingSpeakers::timesPlayed(const std::string& name) const {
    return timesPlayed_.contains(name) ? timesPlayed_.at(name) : 0;
}

void RecordingSpeakers::play(std::size_t channel, const Sound& sound, Gains gains, bool loops) {
    channels_.at(channel) = {sound, gains, loops};
    ++timesPlayed_[sound.name()];
}

void RecordingSpeakers::setGains(std::size_t channel, Gains gains) {
    channels_.at(channel).gains = gains;
}

void RecordingSpeakers::stop(std::size_t channel) {
    channels_.at(channel) = {};
}

}  // namespace platform
