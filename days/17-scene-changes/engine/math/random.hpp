#pragma once

#include <cstdint>

namespace engine {

// Numbers that look random, and are the same for the same seed on every machine. The standard
// library's distributions do not promise that, so these are made from `nextBits` alone.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    // 64 bits, each as likely to be 0 as 1.
    std::uint64_t nextBits();

    // Evenly spread from 0 up to, but never, 1.
    float value();

    // Evenly spread from `low` to `high`.
    float range(float low, float high);

    // Each whole number from `low` to `high`, both included, is as likely. `high` is at least
    // `low`.
    int integer(int low, int high);

    // True this share of the time: never for 0, always for 1.
    bool chance(float probability);

private:
    std::uint64_t state_;
};

}  // namespace engine
