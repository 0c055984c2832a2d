#include "engine/time/timer.hpp"

#include <algorithm>

namespace engine {

void Timer::update() {
    advance(time().deltaTimeOn(clock), std::max(shortestPeriod, seconds));
}

void Timer::advance(float elapsed, float period) {
    waited_ += elapsed;
    while (waited_ >= period && isRunning()) {
        waited_ -= period;
        ring();
    }
}

void Timer::ring() {
    if (!repeats) {
        remove();
    }
    if (action) {
        action();
    }
}

}  // namespace engine
