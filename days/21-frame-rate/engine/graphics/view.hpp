#pragma once

#include "engine/graphics/drawing.hpp"
#include "engine/math/bounds.hpp"
#include "engine/math/matrix.hpp"

namespace engine {

// The part of the world that is on the screen.
struct View {
    Vector2 center{};    // the point of the world that is in the middle of the screen
    float zoom = 1;      // at 2, everything looks twice as large
    float rotation = 0;  // of the camera, so the world seems to turn the other way
    Vector2 size{};      // of the screen

    // From now on, whatever is drawn at a point of the world lands where this view shows it.
    void applyToCanvas(Canvas& canvas) const;

    // The nearest centre at which, rotation aside, nothing outside `world` is seen. Along an axis
    // on which the world is smaller than the view, that is the world's own centre.
    Vector2 centerWithin(const Bounds& world) const;

    // From the world to the screen: the matrix that does what `applyToCanvas` does.
    Matrix matrix() const;
};

}  // namespace engine
