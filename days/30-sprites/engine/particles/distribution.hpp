#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "engine/graphics/drawing.hpp"
#include "engine/math/random.hpp"

namespace engine {

// A number that is left to chance: `5` is always 5, and `{2, 8}` is anything between.
struct Distribution {
    enum class Shape {
        Even,    // every number is as likely
        Peaked,  // the mean of two even ones, so the middle is likeliest
    };

    float low;
    float high;
    Shape shape = Shape::Even;

    Distribution(float always) : low(always), high(always) {}
    Distribution(float from, float to, Shape how = Shape::Even) : low(from), high(to), shape(how) {}

    float sample(Random& random) const;
};

// A colour that is left to chance: anything on the way from one to the other.
struct ColorDistribution {
    Color from{255, 255, 255};
    Color to = from;

    Color sample(Random& random) const;
};

// The colour that is this share, from 0 to 1, of the way from one to the other. Alpha mixes too.
// This runs for every particle in every frame, so it mixes all four channels at once. With a spare
// byte above each, a channel has room to grow 256 times without reaching the next.
inline Color mixColors(Color from, Color to, float share) {
    constexpr std::uint64_t everyOtherByte = 0x00FF00FF00FF00FF;
    const auto spread = [](Color color) {
        const std::uint64_t bytes = std::bit_cast<std::uint32_t>(color);
        return (bytes | bytes << 24) & everyOtherByte;
    };
    const auto weight = static_cast<std::uint32_t>(256 * std::min(1.0F, std::max(0.0F, share)));
    const std::uint64_t mixed =
        (spread(from) * (256 - weight) + spread(to) * weight) >> 8 & everyOtherByte;
    return std::bit_cast<Color>(static_cast<std::uint32_t>(mixed | mixed >> 24));
}

}  // namespace engine
