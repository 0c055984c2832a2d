#include "engine/time/time.hpp"

#include <algorithm>

namespace engine {

float limitFrameTime(float elapsedSeconds) {
    return std::clamp(elapsedSeconds, 0.0F, Time::longestFrame);
}

void Time::advance(float elapsedSeconds) {
    deltaTime = limitFrameTime(elapsedSeconds);
}

}  // namespace engine
