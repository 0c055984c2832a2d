#pragma once

#include "platform/image.hpp"

namespace platform {

// A copy in which every pixel of this colour is transparent. The key's own alpha is ignored.
Image withoutColor(const Image& image, Color key);

}  // namespace platform
