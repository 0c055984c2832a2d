#include "engine/time/time.hpp"

#include <algorithm>

namespace engine {

float limitFrameTime(float elapsedSeconds) {
    return std::clamp(elapsedSeconds, 0.0F, Time::longestFrame);
}

void Time::advance(float elapsedSeconds) {
    deltaTime = limitFrameTime(elapsedSeconds);
    unsteppedTime += deltaTime;
}

int Time::takeFixedSteps() {
    const int steps = static_cast<int>((unsteppedTime + stepTolerance) / fixedDeltaTime);
    unsteppedTime -= steps * double{fixedDeltaTime};
    return steps;
}

}  // namespace engine
