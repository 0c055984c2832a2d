#pragma once

#include <cstdint>

namespace platform {

// A colour, with 0 to 255 in each channel. Alpha 0 is invisible and 255 is solid.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Color() = default;
    constexpr Color(std::uint8_t r, std::uint8_t g, std::uint8_t b, std::uint8_t a = 255)
        : red(r), green(g), blue(b), alpha(a) {}

    // Reads a colour as CSS writes it: "skyblue", "transparent", "#8ce", "#87ceeb", "#87ceeb80",
    // "rgb(135, 206, 235)" or "rgba(135, 206, 235, 0.5)". Throws std::invalid_argument otherwise.
    Color(const char* css);

    bool operator==(const Color&) const = default;
};

}  // namespace platform
