#pragma once

#include "engine/graphics/drawing.hpp"
#include "engine/vector2.hpp"

namespace engine {

// Where an object is, which way it faces and how big it is. It scales, then rotates, then moves.
struct Transform {
    Vector2 position{};
    float rotation = 0;   // radians, clockwise
    Vector2 scale{1, 1};  // a negative factor mirrors

    // Where a point of the object's own space ends up.
    Vector2 apply(Vector2 localPoint) const;

    // From now on, whatever is drawn at a point lands where `apply` would put that point.
    void applyToCanvas(Canvas& canvas) const;
};

}  // namespace engine
