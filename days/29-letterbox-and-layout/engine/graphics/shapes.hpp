#pragma once

#include <vector>

#include "engine/math/matrix.hpp"
#include "engine/vector2.hpp"

// Outlines, as lists of corners. Each is centred on (0, 0) and goes round clockwise on screen.
namespace engine::shapes {

// Four corners, starting at the top left.
std::vector<Vector2> rectangle(float width, float height);

// `sides` corners, evenly spaced on a circle, starting straight up. Empty for fewer than 3 sides.
std::vector<Vector2> regularPolygon(int sides, float radius);

// Tips on the outer circle, starting straight up, and midway between each two a dent on the inner
// circle. Empty for fewer than 2 tips.
std::vector<Vector2> star(int tips, float outerRadius, float innerRadius);

// An equilateral triangle that points up.
std::vector<Vector2> triangle(float radius);

// A copy with the matrix applied, so that one outline can serve as ship, icon and wreck.
std::vector<Vector2> transformed(std::vector<Vector2> points, const Matrix& matrix);

}  // namespace engine::shapes
