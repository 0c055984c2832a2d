#pragma once

#include "platform/mesh/draw_list.hpp"

namespace platform {

// Paints a frame without a graphics card, by a graphics card's rules, and so the same on every
// machine. SDL's own software renderer will not do: it moves corners to whole pixels.
// Edges are smoothed by testing `samples` places in each pixel, from 1 to 8.
Image rasterize(const DrawList& list, int samples = 8);

}  // namespace platform
