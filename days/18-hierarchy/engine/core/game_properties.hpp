#pragma once

#include <string>
#include <vector>

#include "engine/graphics/drawing.hpp"

namespace engine {

// The choices that hold for a whole game, whichever scene is showing.
struct GameProperties {
    Color background{0, 0, 0};

    // From back to front. The layer called "ui" ignores the camera, and is in front of all others.
    std::vector<std::string> drawLayers{"background", "default", "foreground", "ui"};
};

}  // namespace engine
