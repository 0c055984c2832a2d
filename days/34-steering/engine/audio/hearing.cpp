#include "engine/audio/hearing.hpp"

#include <algorithm>
#include <cmath>

namespace engine {

Gains speakerGains(Hearing hearing) {
    const float volume = std::clamp(hearing.volume, 0.0F, 1.0F);
    const float angle = (std::clamp(hearing.pan, -1.0F, 1.0F) + 1) * pi / 4;
    return {volume * std::cos(angle), volume * std::sin(angle)};
}

Hearing hearFrom(Vector2 step, Falloff falloff) {
    const float distance = step.magnitude();
    const float volume =
        (falloff.silentBeyond - distance) / (falloff.silentBeyond - falloff.fullWithin);
    // Without the least width, a sound that passes close by would jump from ear to ear.
    const float width = std::max(distance, falloff.fullWithin);
    return {std::clamp(volume, 0.0F, 1.0F), width > 0 ? step.x / width : 0};
}

}  // namespace engine
