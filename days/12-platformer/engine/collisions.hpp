#pragma once

// The separating axis test. A polygon here is its corners in order, going round either way. It must
// be convex, which means that it has no dents. A corner may be repeated.
#include <limits>
#include <optional>
#include <span>

#include "engine/vector2.hpp"

namespace engine {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

// A stretch of a line: the shadow that a shape casts on an axis. By default it is empty.
struct Interval {
    float min = infinity;
    float max = -infinity;
};

// A vector at right angles to the edge that leaves this corner, and as long as that edge.
Vector2 edgeNormal(std::span<const Vector2> polygon, std::size_t corner);

// The least and the greatest dot product of `axis` with any of the points; empty if there are none.
Interval project(std::span<const Vector2> points, Vector2 axis);

// Whether there is no overlap between two shadows. Ends that only touch count as apart.
bool areApart(Interval a, Interval b);

// Whether two polygons overlap. Those that only touch do not. Nor does one with no corners, and nor
// do two that have no edge of any length between them.
bool overlaps(std::span<const Vector2> a, std::span<const Vector2> b);

// Whether a point is inside a polygon. One on the outline is not.
bool contains(std::span<const Vector2> polygon, Vector2 point);

// How far apart two shapes, a and b, are in one direction.
struct Separation {
    Vector2 normal{};      // of length 1: the way for a to go to get away from b
    float gap = infinity;  // negative if they overlap: then a has that far to go
};

// The separation of two shadows on `axis`, which has any length but 0. Of the two ways along the
// axis, it takes the one with the greater gap. The gap is in pixels, whatever the axis's length.
Separation separationAlong(Interval a, Interval b, Vector2 axis);

// Of the separations along the normals of both polygons' edges, the one with the greatest gap. If
// no edge has any length, it is the default `Separation`.
Separation polygonSeparation(std::span<const Vector2> a, std::span<const Vector2> b);

// The shortest move that takes `a` out of `b`; or nothing, if they do not overlap.
std::optional<Vector2> minimumTranslation(std::span<const Vector2> a, std::span<const Vector2> b);

}  // namespace engine
