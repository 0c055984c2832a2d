#include "platform/sound_system.hpp"

#include <iostream>
#include <mutex>

#include "platform/mixer/mixer.hpp"

namespace platform {

SoundSystem::SoundSystem(Host& host) : pretendSpeakers_(host.pretendSpeakers()) {}

SoundSystem::~SoundSystem() = default;

Speakers& SoundSystem::speakers() {
    return pretendSpeakers_ != nullptr ? *pretendSpeakers_ : mixer();
}

SoundSystem::Loader SoundSystem::loader() {
    mixer();
    return Mixer::load;
}

Mixer& SoundSystem::mixer() {
    if (!mixer_) {
        const bool wantsDevice = pretendSpeakers_ == nullptr;
        mixer_ = std::make_unique<Mixer>(wantsDevice);
        if (wantsDevice && !mixer_->hasDevice()) {
            static std::once_flag said;
            std::call_once(said, [] { std::cerr << "There is no audio device, so no sound.\n"; });
        }
    }
    return *mixer_;
}

}  // namespace platform
