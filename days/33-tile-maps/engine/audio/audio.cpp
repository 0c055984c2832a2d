#include "engine/audio/audio.hpp"

#include <algorithm>

namespace engine {

Voice Audio::play(const Sound& sound, PlayOptions options) {
    const std::optional<std::size_t> index = chooseChannel();
    if (!sound || !index) {
        return Voice::None;
    }
    const Hearing hearing{options.volume, options.pan};
    channels_.at(*index) = {Voice{++voicesSoFar_}, sound, hearing, options.loops, sound.seconds()};
    system_.speakers().play(*index, sound, mixedGains(hearing), options.loops);
    return channels_[*index].voice;
}

Voice Audio::playMusic(const Sound& music, float musicVolume) {
    const std::optional<std::size_t> index = channelOf(music_);
    if (index && channels_[*index].sound == music) {
        adjust(music_, {.volume = musicVolume});
    } else {
        stop(music_);
        music_ = play(music, {.volume = musicVolume, .loops = true});
    }
    return music_;
}

void Audio::adjust(Voice voice, Hearing hearing) {
    if (const std::optional<std::size_t> index = channelOf(voice)) {
        channels_[*index].hearing = hearing;
        system_.speakers().setGains(*index, mixedGains(hearing));
    }
}

void Audio::stop(Voice voice) {
    if (const std::optional<std::size_t> index = channelOf(voice)) {
        channels_[*index] = {};
        system_.speakers().stop(*index);
    }
}

void Audio::stopAll() {
    for (const Channel& channel : channels_) {
        stop(channel.voice);
    }
}

void Audio::setVolume(float volume) {
    volume_ = std::clamp(volume, 0.0F, 1.0F);
    remix();
}

void Audio::setMuted(bool muted) {
    isMuted_ = muted;
    remix();
}

// Counting time here, and not asking the speakers, makes a replay the same with or without them.
void Audio::advance(float seconds) {
    for (Channel& channel : channels_) {
        channel.secondsLeft -= seconds;
        if (!channel.loops && channel.secondsLeft <= 0) {
            channel = {};
        }
    }
}

std::optional<std::size_t> Audio::chooseChannel() const {
    // A free channel does not loop, and has the lowest voice of all.
    std::optional<std::size_t> oldest;
    for (std::size_t index = 0; index < channelCount; ++index) {
        const Channel& channel = channels_[index];
        if (!channel.loops && (!oldest || channel.voice < channels_[*oldest].voice)) {
            oldest = index;
        }
    }
    return oldest;
}

Gains Audio::mixedGains(Hearing hearing) const {
    hearing.volume *= isMuted_ ? 0 : volume_;
    return speakerGains(hearing);
}

std::optional<std::size_t> Audio::channelOf(Voice voice) const {
    const auto found = std::ranges::find(channels_, voice, &Channel::voice);
    if (voice == Voice::None || found == channels_.end()) {
        return std::nullopt;
    }
    return found - channels_.begin();
}

void Audio::remix() {
    for (const Channel& channel : channels_) {
        adjust(channel.voice, channel.hearing);
    }
}

}  // namespace engine
