#pragma once

#include <vector>

#include "engine/graphics/drawing.hpp"

namespace engine {

using platform::Image;
using platform::Rectangle;

// One picture, kept in part of an image. To save room it may be stored without its empty border
// ("trimmed"), or on its side. It is always drawn as the artist made it, one unit to a pixel.
struct SpriteFrame {
    Image image{};
    Rectangle source = image.bounds();          // the pixels of the image that hold it
    Vector2 size{source.width, source.height};  // of the whole picture, before any trimming
    Vector2 trimOffset{};                       // where the stored part begins in that, upright
    Vector2 pivot{0.5F, 0.5F};                  // as fractions of `size`, from its top left
    bool isRotated = false;                     // stored a quarter turn clockwise

    // Draws it upright, with its pivot at (0, 0) and its colours multiplied by `tint`. It may
    // leave the canvas's transform changed.
    void draw(Canvas& canvas, Color tint) const;
};

// How the cells of a sprite sheet lie, in pixels.
struct SheetLayout {
    Vector2 cell{};     // the size of each
    float margin = 0;   // above the first row, and left of the first column
    float spacing = 0;  // between one cell and the next
};

// A frame for each cell that is wholly inside the image, row by row from the top left. Throws
// std::invalid_argument if a cell's side is under 1, or the margin or spacing is negative.
std::vector<SpriteFrame> sliceSheet(const Image& sheet, const SheetLayout& layout);

}  // namespace engine
