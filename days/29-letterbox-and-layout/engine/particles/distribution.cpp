#include "engine/particles/distribution.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace engine {

float Distribution::sample(Random& random) const {
    const float first = random.range(low, high);
    return shape == Shape::Even ? first : (first + random.range(low, high)) / 2;
}

Color ColorDistribution::sample(Random& random) const {
    return mixColors(from, to, random.value());
}

// This runs for every particle in every frame, so it mixes two channels with each multiplication.
// With every other byte masked out, a channel has room to grow 256 times without reaching the next.
Color mixColors(Color from, Color to, float share) {
    constexpr std::uint32_t everyOther = 0x00FF00FF;
    const auto weight = static_cast<std::uint32_t>(256 * std::min(1.0F, std::max(0.0F, share)));
    const auto mixPair = [weight](std::uint32_t first, std::uint32_t second) {
        return ((first & everyOther) * (256 - weight) + (second & everyOther) * weight) &
               ~everyOther;
    };
    const auto fromBytes = std::bit_cast<std::uint32_t>(from);
    const auto toBytes = std::bit_cast<std::uint32_t>(to);
    return std::bit_cast<Color>(mixPair(fromBytes, toBytes) >> 8 |
                                mixPair(fromBytes >> 8, toBytes >> 8));
}

}  // namespace engine
