#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/math/bounds.hpp"

namespace engine {

using Outline = std::vector<Vector2>;
using Triangle = std::array<Vector2, 3>;

inline constexpr std::size_t mostCorners = 1000;

// Convex polygons that together cover what the outline does. A convex outline stays whole. Throws
// std::invalid_argument, naming the `owner`, if it crosses itself or has more than `mostCorners`.
std::vector<Outline> convexPieces(Outline outline, const std::string& owner);

// Whether a corner of a clockwise outline can be cut off: it turns right, and no other corner is in
// or on the triangle that it makes with its two neighbours.
bool isEar(const Outline& outline, std::size_t corner);

// Positive if the path a, b, c turns right at b, negative if it turns left, and 0 if neither.
inline float turnAt(Vector2 a, Vector2 b, Vector2 c) {
    return (b - a).orthogonal().dot(c - b);
}

// A corner with the ones before and after it: {before, corner, after}.
inline Triangle triangleAt(const Outline& outline, std::size_t corner) {
    const std::size_t count = outline.size();
    return {outline[(corner + count - 1) % count], outline[corner], outline[(corner + 1) % count]};
}

}  // namespace engine
