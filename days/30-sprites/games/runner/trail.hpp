#pragma once

#include "art.hpp"

namespace runner {

// Lays the floor, and scatters hazards and coins from the start to the den.
void addTrail(Scene& scene);

// A flash that plays once and is gone.
void addSparkle(Scene& scene, Vector2 position);

}  // namespace runner
