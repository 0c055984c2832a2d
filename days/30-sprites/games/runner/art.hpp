#pragma once

#include "engine/daybreak.hpp"

namespace runner {

using namespace engine;

// The world is measured in the art's own pixels, with the ground at y = 0.
inline constexpr Vector2 viewSize{240, 135};
inline constexpr float pixelSize = 4;  // on the screen
inline constexpr Vector2 screen{viewSize.x * pixelSize, viewSize.y* pixelSize};
inline constexpr float groundDepth = 24;

inline constexpr Color night{26, 20, 48};
inline constexpr Color cream{255, 244, 224};
inline constexpr Color gold{255, 209, 102};

// Every picture in the game.
struct Art {
    Atlas fox;     // in Aseprite's format
    Atlas forest;  // in TexturePacker's
    Animation coin;
    Image sky;
    Image mountains;
    Image pines;
    Image ground;
};

// It is loaded on first use, which holds up that frame.
const Art& artOf(const ContextUser& user);

}  // namespace runner
