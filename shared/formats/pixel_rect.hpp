#pragma once

#include "platform/geometry.hpp"

namespace formats {

// Part of an image, measured from its top left.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;

    platform::Rectangle rectangle() const {
        return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(width),
                static_cast<float>(height)};
    }
};

}  // namespace formats
