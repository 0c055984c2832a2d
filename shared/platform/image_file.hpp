#pragma once

#include <filesystem>

#include "platform/image.hpp"

namespace platform {

// Reads a PNG, JPEG, BMP, GIF or other picture of at most 128 MB. It needs no window, and any
// thread may call it. Throws std::runtime_error, naming the file and the cause.
Image loadImage(const std::filesystem::path& file);

// Writes a PNG. Throws std::runtime_error, naming the file and the cause.
void savePng(const Image& image, const std::filesystem::path& file);

}  // namespace platform
