#pragma once

#include "engine/core/game_properties.hpp"
#include "engine/input/input.hpp"

namespace engine {

// Freezes the engine itself: no component runs and no time passes, but the scene is still drawn.
// It is for studying a frame. For a pause menu, which has to keep running, set `timeScale` to 0.
struct SystemPause {
    bool isOn = false;

    // Acts on the keys that the game chose, and says whether this frame should be skipped.
    bool holdsFrame(const Input& input, const GameProperties& properties) {
        const auto wasPressed = [&](std::optional<Key> key) {
            return key && input.wasKeyPressed(*key);
        };
        if (wasPressed(properties.systemPauseKey)) {
            isOn = !isOn;
        }
        return isOn && !wasPressed(properties.singleStepKey);
    }
};

}  // namespace engine
