#include "engine/time/time.hpp"

#include <algorithm>

namespace engine {

float limitFrameTime(float elapsedSeconds) {
    return std::clamp(elapsedSeconds, 0.0F, Time::longestFrame);
}

float Time::gameSeconds(float realSeconds) const {
    return timeScale > 0 ? realSeconds * timeScale : 0;
}

void Time::advance(float elapsedSeconds) {
    unscaledDeltaTime = limitFrameTime(elapsedSeconds);
    unscaledTime += unscaledDeltaTime;
    deltaTime = gameSeconds(unscaledDeltaTime);
    time += deltaTime;
    ++frames;
}

}  // namespace engine
