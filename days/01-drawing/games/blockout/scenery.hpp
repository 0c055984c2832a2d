#pragma once

#include "palette.hpp"

namespace blockout {

// Everything behind the action, from the furthest to the nearest.
void drawSky(Canvas& canvas);
void drawSunrise(Canvas& canvas);
void drawHills(Canvas& canvas);

}  // namespace blockout
