#pragma once

#include "platform/mesh/draw_list.hpp"

namespace platform {

// The colour of a texture at a place from 0 to 1. Past its edge, the edge's colour goes on.
Color colorAt(const Texture& texture, Point texel);

// Each channel multiplied by the tint's.
Color tinted(Color color, Color tint);

// Paints `color` over a solid `pixel`, as far as its alpha says.
void blendOnto(Color& pixel, Color color);

}  // namespace platform
