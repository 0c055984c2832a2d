#include "engine/time/time.hpp"

#include <algorithm>

namespace engine {

float limitFrameTime(float elapsedSeconds) {
    return std::clamp(elapsedSeconds, 0.0F, Time::longestFrame);
}

void Time::advance(float elapsedSeconds) {
    unscaledDeltaTime = limitFrameTime(elapsedSeconds);
    unscaledTime += unscaledDeltaTime;
    deltaTime = timeScale > 0 ? unscaledDeltaTime * timeScale : 0;
    time += deltaTime;
    ++frames;
}

}  // namespace engine
