#include "engine/audio/audio_source.hpp"

#include "engine/core/scene.hpp"

namespace engine {

void AudioSource::start() {
    if (playsOnStart && isRunning()) {
        play();
    }
}

void AudioSource::play() {
    stop();
    const Hearing heard = hearing();
    voice_ = audio().play(sound, {heard.volume, heard.pan, loops});
}

Hearing AudioSource::hearing() const {
    const View view = scene().view();
    const Vector2 ear = listener ? listener->worldPosition() : view.center;
    // Left and right are the screen's, which turns with the camera.
    const Vector2 step = (gameObject().worldPosition() - ear).rotated(-view.rotation);
    Hearing heard = hearFrom(step, falloff);
    heard.volume *= volume;
    return heard;
}

}  // namespace engine
