#pragma once

// Collisions along a whole path, for bodies that go further in a step than a wall is thick.
#include <optional>

#include "engine/physics/touches.hpp"

namespace engine {

// Moves `mover` along `motion` until it is `depth` deep in `obstacle`, give or take a tenth of
// that, and returns the share of the motion that it made. Returns nothing if it never gets so deep,
// or began so deep; `mover` may then be left anywhere. `depth` is above 0.
std::optional<float> timeOfImpact(Shape& mover, Vector2 motion, const Shape& obstacle, float depth);

// The same for a shape that has already made its motion. It is `probe` that is left at the hit.
std::optional<float> firstHit(const Shape& moved, Vector2 motion, const Shape& obstacle,
                              Shape& probe);

// Whether either of the two has a swept body.
bool isSwept(const Pair& pair);

// How the first moved in this step, as the second saw it.
Vector2 relativeMotion(const Pair& pair);

// Where the second would have to be for its path to meet that of this shape of the first.
Bounds reachOf(const Shape& first, const Pair& pair);

// Lowers the `firstHitShare` of the pair's bodies to that of any hit between them.
void noteFirstHit(const Pair& pair, Shape& probe);

}  // namespace engine
