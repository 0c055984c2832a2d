#pragma once

#include <utility>

#include "engine/audio/audio.hpp"
#include "engine/core/game_object.hpp"

namespace engine {

struct AudioSourceOptions {
    Sound sound{};
    float volume = 1;
    bool loops = false;
    bool playsOnStart = true;
    Falloff falloff{};
    Ref<GameObject> listener{};  // with none, the listener is at the centre of the view
};

// A sound that comes from its object: it fades with distance, and is panned to the side of the
// screen that the object is on. It ends with the component.
class AudioSource : public Component, public AudioSourceOptions {
public:
    using Options = AudioSourceOptions;
    explicit AudioSource(Options options) : Options(std::move(options)) {}

    // From the beginning, even if it is playing.
    void play();
    void stop() { audio().stop(voice_); }
    bool isPlaying() const { return audio().isPlaying(voice_); }

    void start() override;
    void lateUpdate() override { audio().adjust(voice_, hearing()); }
    void onDestroy() override { stop(); }

private:
    Hearing hearing() const;

    Voice voice_ = Voice::None;
};

}  // namespace engine
