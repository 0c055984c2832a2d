#include "engine/math/random.hpp"

namespace engine {

// The SplitMix64 algorithm: count in large odd steps, and scramble the count.
std::uint64_t Random::nextBits() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

float Random::value() {
    // A float holds 24 bits exactly. With more, the largest results would round up to 1.
    constexpr std::uint64_t steps = 1 << 24;
    return static_cast<float>(nextBits() % steps) / steps;
}

float Random::range(float low, float high) {
    return low + (high - low) * value();
}

int Random::integer(int low, int high) {
    const std::uint64_t choices = std::int64_t{high} - low + 1;
    return static_cast<int>(low + static_cast<std::int64_t>(nextBits() % choices));
}

bool Random::chance(float probability) {
    return value() < probability;
}

}  // namespace engine
