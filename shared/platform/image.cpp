#include "platform/image.hpp"

#include <algorithm>
#include <stdexcept>

namespace platform {

Image::Image(std::string name, int width, int height, std::vector<Color> pixels) {
    if (std::min(width, height) < 1 || std::max(width, height) > largestSide) {
        throw std::invalid_argument(name + ": each side of an image must be from 1 to " +
                                    std::to_string(largestSide) + " pixels");
    }
    if (std::ssize(pixels) != width * height) {
        throw std::invalid_argument(name + ": the number of pixels is not width times height");
    }
    data_ = std::make_shared<const Data>(Data{std::move(name), width, height, std::move(pixels)});
}

}  // namespace platform
