#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/graphics/drawing.hpp"
#include "engine/physics/collision_layers.hpp"
#include "platform/events.hpp"

namespace engine {

// The choices that hold for a whole game, whichever scene is showing.
struct GameProperties {
    Color background{0, 0, 0};

    // From back to front. The layer called "ui" ignores the camera, and is in front of all others.
    std::vector<std::string> drawLayers{"background", "default", "foreground", "ui"};

    CollisionLayers collisionLayers{};

    // One key freezes and thaws the whole engine. While it is frozen, the other runs one frame.
    std::optional<platform::Key> systemPauseKey{};
    std::optional<platform::Key> singleStepKey{};

    // With this, the screen keeps this size, and is scaled to fit the window between two bars.
    // Without it, the screen is the window.
    std::optional<Vector2> letterbox{};
    Color barColor{0, 0, 0};
};

}  // namespace engine
