#include "engine/graphics/camera_shake.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/game_object.hpp"
#include "engine/graphics/camera.hpp"
#include "engine/time/time.hpp"

namespace engine {

void CameraShake::shake(float strength) {
    strength_ = std::clamp(strength_ + strength, 0.0F, 1.0F);
}

void CameraShake::lateUpdate() {
    strength_ = std::max(0.0F, strength_ - time().deltaTime / calmsIn);
    // Two waves that never line up look random, yet slow down and stop with the game's time.
    const Vector2 wobble{static_cast<float>(std::sin(time().time * 73)),
                         static_cast<float>(std::sin(time().time * 97 + 1))};
    // Squaring keeps small jolts subtle.
    gameObject().getComponent<Camera>()->offset = wobble * (largestOffset * strength_ * strength_);
}

}  // namespace engine
