#pragma once

#include <algorithm>
#include <span>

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

    // Whether the two boxes overlap or touch.
    bool meets(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }

    Bounds grown(float margin) const {
        return {min - Vector2{margin, margin}, max + Vector2{margin, margin}};
    }

    // The smallest box around both.
    Bounds joined(const Bounds& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    // The box around all that it passes through as it makes this move.
    Bounds sweptBy(Vector2 motion) const { return joined({min + motion, max + motion}); }
};

// The smallest box around these points. With none, `min` is infinity and `max` minus infinity.
Bounds boundsOf(std::span<const Vector2> points);

}  // namespace engine
