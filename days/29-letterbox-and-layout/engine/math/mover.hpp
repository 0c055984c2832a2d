#pragma once

#include "engine/vector2.hpp"

namespace engine {

// The model of a point that travels in a straight line. It knows nothing of how it looks.
struct Mover {
    Vector2 position{};
    Vector2 velocity{};  // pixels per second

    // Travels for this long.
    void move(float seconds);

    // Keeps it in the box between two corners. If it is past a wall, it is put on that wall and
    // heads away from it, as fast as before. Its motion along the wall is left alone.
    void bounceInside(Vector2 topLeft, Vector2 bottomRight);
};

}  // namespace engine
