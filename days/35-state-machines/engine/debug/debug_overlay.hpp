#pragma once

#include <span>

#include "engine/core/scene.hpp"
#include "engine/debug/stopwatch.hpp"

namespace engine {

// What F1 shows on top of any game: colliders, contact normals, a line from each child to its
// parent, and where the frame's time goes.
struct DebugOverlay {
    bool isOpen = false;
    Stopwatch physics{};
    Stopwatch update{};
    Stopwatch drawing{};

    void draw(Canvas& canvas, std::span<Scene* const> scenes) const;
};

}  // namespace engine
