#pragma once

#include "engine/vector2.hpp"

namespace engine {

// An upright box, from its top left corner to its bottom right.
struct Bounds {
    Vector2 min{};
    Vector2 max{};

    Vector2 size() const { return max - min; }
    Vector2 center() const { return (min + max) / 2; }

    // Its edges count as inside.
    bool contains(Vector2 point) const {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
};

}  // namespace engine
