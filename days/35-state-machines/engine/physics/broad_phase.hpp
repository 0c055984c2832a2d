#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/math/bounds.hpp"

namespace engine {

// Finds which of many boxes meet, without trying every pair. The world is cut into level bands, and
// each band lists the boxes that reach into it, from left to right. After the last band comes the
// first again, so any height has a band. Boxes are known by their index, and must be finite.
class BroadPhase {
public:
    void build(std::span<const Bounds> boxes);

    // Visits each pair of boxes that meet exactly once, either way round, and few other pairs.
    void forEachPair(const std::function<void(std::uint32_t, std::uint32_t)>& visit) const;

    // Visits each box that meets this one exactly once, and few others.
    void forEachNear(const Bounds& box, const std::function<void(std::uint32_t)>& visit) const;

private:
    struct Entry {
        Bounds box{};
        std::uint32_t index = 0;
        float furthestRight = 0;  // of this box and all before it in the band
    };
    struct Rank {
        std::uint32_t key = 0;
        std::uint32_t index = 0;
    };
    // `count` bands in a row, each once. Band `first + n` is number `(first + n) % bandCount_`.
    struct BandRange {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    BandRange bandsOf(const Bounds& box) const;
    std::span<const Entry> band(std::size_t number) const;

    // Two boxes that meet may share several bands. This is true in just one of them.
    bool meetIn(std::size_t number, const Bounds& a, const Bounds& b) const;

    void chooseBands(std::span<const Bounds> boxes);
    void rankFromTheLeft(std::span<const Bounds> boxes);
    std::int64_t rowAt(float y) const;

    std::uint32_t boxCount_ = 0;
    std::size_t bandCount_ = 0;
    float rowsPerPixel_ = 1;
    std::vector<Entry> entries_{};  // one band after another
    std::vector<std::uint32_t> bandEnds_{};
    std::vector<float> furthestRight_{};
    std::vector<Rank> ranks_{};
    std::vector<Rank> spareRanks_{};
};

}  // namespace engine
