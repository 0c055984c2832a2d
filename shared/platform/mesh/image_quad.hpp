#pragma once

#include <array>

#include "platform/mesh/draw_list.hpp"

namespace platform {

// Adds the `source` pixels of the list's present texture, `image`, stretched between `corners`.
// Quads that share an edge leave no seam, and no pixel from outside `source` shows. Whatever part
// of `source` lies outside the image is left out.
void addImageQuad(DrawList& list, const Image::Data& image, Rectangle source,
                  std::array<Point, 4> corners, Color tint);

}  // namespace platform
