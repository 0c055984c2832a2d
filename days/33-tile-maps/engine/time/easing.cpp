#include "engine/time/easing.hpp"

namespace engine::easing {

float linear(float progress) {
    return progress;
}

float in(float progress) {
    return progress * progress;
}

float out(float progress) {
    return 1 - in(1 - progress);
}

float inOut(float progress) {
    return progress < 0.5F ? in(2 * progress) / 2 : (1 + out(2 * progress - 1)) / 2;
}

float overshoot(float progress) {
    const float left = 1 - progress;
    return 1 - left * left * (2.75F * left - 1.75F);
}

}  // namespace engine::easing
