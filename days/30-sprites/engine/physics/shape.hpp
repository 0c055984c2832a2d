#pragma once

#include <vector>

#include "engine/collisions.hpp"
#include "engine/math/bounds.hpp"

namespace engine {

// A convex polygon or a circle, in the world.
struct Shape {
    std::vector<Vector2> points{};  // a polygon's corners, or a circle's centre
    float radius = 0;               // 0 for a polygon
    Bounds bounds{};

    bool isCircle() const { return radius > 0; }
    void moveBy(Vector2 offset);
};

// The nearest point to `point` on the outline of a polygon, which has at least one corner.
Vector2 closestOnOutline(std::span<const Vector2> polygon, Vector2 point);

// Whether two shapes of any kind overlap, whatever their `bounds` say. Touching is not enough.
bool shapesOverlap(const Shape& a, const Shape& b);

// The direction in which two shapes of any kind are furthest apart, or overlap least.
Separation shapeSeparation(const Shape& a, const Shape& b);

// How far `a` is beyond `b` in a direction of length 1.
float gapAlong(const Shape& a, const Shape& b, Vector2 normal);

}  // namespace engine
