#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/format_error.hpp"
#include "formats/pixel_rect.hpp"

namespace formats {

// One picture of an atlas. The packer may have trimmed its empty border and turned it on its side.
struct AtlasFrame {
    std::string name{};
    PixelRect region{};      // what it takes up in the image, so with sides swapped if rotated
    bool isRotated = false;  // stored a quarter turn clockwise
    int width = 0;           // of the picture as it was drawn, before trimming
    int height = 0;
    PixelRect trimmed{};  // where in that picture the stored pixels belong, upright
    float pivotX = 0.5F;  // as a fraction of `width`, from the left
    float pivotY = 0.5F;  // as a fraction of `height`, from the top
    float seconds = 0;    // how long to show it; 0 if the file does not say
};

// An Aseprite tag, or one of TexturePacker's "animations".
struct AtlasAnimation {
    std::string name{};
    // Indexes of `Atlas::frames` for one whole loop, in playing order, and never empty. A ping-pong
    // over frames 0 to 3 is 0 1 2 3 2 1.
    std::vector<std::size_t> frames{};
};

// Many pictures packed into one image.
struct Atlas {
    std::filesystem::path image{};     // ready to open
    float scale = 1;                   // what the pictures were scaled by when they were packed
    std::vector<AtlasFrame> frames{};  // in the file's order
    std::vector<AtlasAnimation> animations{};
};

// Reads the JSON of TexturePacker or Aseprite, as a hash or an array. Throws FormatError.
Atlas readAtlas(const std::filesystem::path& file);

}  // namespace formats
