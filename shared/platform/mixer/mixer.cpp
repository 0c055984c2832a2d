#include "platform/mixer/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "platform/files.hpp"

namespace platform {
namespace {

Uint8 gainByte(float gain) {
    return gain > 0 ? static_cast<Uint8>(std::lround(std::min(gain, 1.0F) * 255)) : 0;
}

}  // namespace

Mixer::Mixer(bool wantsDevice) {
    hasDevice_ = wantsDevice && open();
    if (hasDevice_ || openSilently()) {
        // SDL has one set of channels for the whole program, and another game may be using some.
        firstChannel_ = Mix_AllocateChannels(-1);
        Mix_AllocateChannels(sdlChannel(channelCount));
    }
}

Mixer::~Mixer() {
    if (audio_) {
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            Mix_HaltChannel(sdlChannel(channel));
        }
        Mix_CloseAudio();
    }
}

bool Mixer::open() {
    constexpr int samplesPerBuffer = 512;  // 12 ms from a key press to its sound
    // No change of format is allowed, so SDL converts ours to whatever the device wants.
    if (!audio_.emplace(SDL_INIT_AUDIO).isRunning() ||
        Mix_OpenAudioDevice(Sound::samplesPerSecond, AUDIO_S16SYS, 2, samplesPerBuffer, nullptr,
                            0) != 0) {
        audio_.reset();
    }
    return audio_.has_value();
}

bool Mixer::openSilently() {
    constexpr const char* driverHint = "SDL_AUDIODRIVER";
    const std::string usual = SDL_GetHint(driverHint) != nullptr ? SDL_GetHint(driverHint) : "";
    SDL_SetHintWithPriority(driverHint, "dummy", SDL_HINT_OVERRIDE);
    const bool isOpen = open();
    SDL_SetHintWithPriority(driverHint, usual.c_str(), SDL_HINT_OVERRIDE);
    return isOpen;
}

Sound Mixer::load(const std::filesystem::path& file) {
    freeSdlStateWhenThreadEnds();
    constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    const std::string bytes = readFile(file, mostBytes);
    if (bytes.empty()) {
        throw std::runtime_error(file.string() + ": the file is empty");
    }
    // SDL_mixer 2.6 does not close a stream that it cannot recognise, even when asked to.
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(
        Mix_LoadWAV_RW(stream.get(), 0), Mix_FreeChunk);
    if (!chunk) {
        throw sdlError(file.string() + ": cannot read the sound");
    }
    const auto* first = reinterpret_cast<const Sound::Sample*>(chunk->abuf);
    return {file.filename().string(),
            std::vector<Sound::Sample>(first, first + chunk->alen / sizeof(Sound::Sample))};
}

void Mixer::play(std::size_t channel, const Sound& sound, Gains gains, bool loops) {
    stop(channel);
    if (!audio_ || !sound) {
        return;
    }
    // SDL only reads the samples, though its pointer is not const.
    auto* samples = const_cast<Sound::Sample*>(sound.samples().data());
    playing_[channel] = {sound,
                         {.abuf = reinterpret_cast<Uint8*>(samples),
                          .alen = static_cast<Uint32>(sound.samples().size_bytes()),
                          .volume = MIX_MAX_VOLUME}};
    // Before it starts, or its first moment could be mixed at the wrong loudness.
    setGains(channel, gains);
    Mix_PlayChannel(sdlChannel(channel), &playing_[channel].chunk, loops ? -1 : 0);
}

void Mixer::setGains(std::size_t channel, Gains gains) {
    if (playing_.at(channel).sound) {
        Mix_SetPanning(sdlChannel(channel), gainByte(gains.left), gainByte(gains.right));
    }
}

void Mixer::stop(std::size_t channel) {
    if (playing_.at(channel).sound) {
        Mix_HaltChannel(sdlChannel(channel));
        playing_[channel] = {};
    }
}

}  // namespace platform
