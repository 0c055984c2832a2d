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
    // Without a limit, one frame could be asked for any number of physics steps.
    deltaTime = std::min(gameSeconds(unscaledDeltaTime), unscaledDeltaTime * highestTimeScale);
    // However large `timeScale` is, a frame must end: physics does a second's work at most.
    unsteppedTime += std::min(deltaTime, 1.0F);
    time += deltaTime;
    ++frames;
}

int Time::takeFixedSteps() {
    const int steps = static_cast<int>((unsteppedTime + stepTolerance) / fixedDeltaTime);
    unsteppedTime -= steps * double{fixedDeltaTime};
    return steps;
}

float Time::stepProgress() const {
    return std::clamp(static_cast<float>(unsteppedTime / fixedDeltaTime), 0.0F, 1.0F);
}

}  // namespace engine
