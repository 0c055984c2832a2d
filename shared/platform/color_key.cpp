#include "platform/color_key.hpp"

namespace platform {

Image withoutColor(const Image& image, Color key) {
    if (!image) {
        return image;
    }
    std::vector<Color> pixels = image.data()->pixels;
    for (Color& pixel : pixels) {
        if (pixel.red == key.red && pixel.green == key.green && pixel.blue == key.blue) {
            pixel.alpha = 0;
        }
    }
    return {image.name(), image.width(), image.height(), std::move(pixels)};
}

}  // namespace platform
