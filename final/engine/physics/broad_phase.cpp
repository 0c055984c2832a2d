#include "engine/physics/broad_phase.hpp"

#include <bit>

#include "engine/collisions.hpp"
#include "engine/physics/radix_sort.hpp"

namespace engine {

void BroadPhase::build(std::span<const Bounds> boxes) {
    chooseBands(boxes);
    rankFromTheLeft(boxes);
    bandEnds_.assign(bandCount_, 0);
    for (const Bounds& box : boxes) {
        const BandRange range = bandsOf(box);
        for (std::size_t step = 0; step < range.count; ++step) {
            ++bandEnds_[(range.first + step) & (bandCount_ - 1)];
        }
    }
    // Each band's end is put at its start, and moves up as the band fills.
    entries_.resize(std::accumulate(bandEnds_.begin(), bandEnds_.end(), std::size_t{0}));
    std::exclusive_scan(bandEnds_.begin(), bandEnds_.end(), bandEnds_.begin(), 0U);
    furthestRight_.assign(bandCount_, -infinity);
    for (const Rank& rank : ranks_) {
        const Bounds& box = boxes[rank.index];
        const BandRange range = bandsOf(box);
        for (std::size_t step = 0; step < range.count; ++step) {
            const std::size_t number = (range.first + step) & (bandCount_ - 1);
            furthestRight_[number] = std::max(furthestRight_[number], box.max.x);
            entries_[bandEnds_[number]++] = {box, rank.index, furthestRight_[number]};
        }
    }
}

void BroadPhase::forEachPair(const std::function<void(std::uint32_t, std::uint32_t)>& visit) const {
    for (std::size_t number = 0; number < bandCount_; ++number) {
        const std::span<const Entry> entries = band(number);
        for (auto left = entries.begin(); left != entries.end(); ++left) {
            for (auto right = left + 1;
                 right != entries.end() && right->box.min.x <= left->box.max.x; ++right) {
                if (meetIn(number, left->box, right->box)) {
                    visit(left->index, right->index);
                }
            }
        }
    }
}

void BroadPhase::forEachNear(const Bounds& box,
                             const std::function<void(std::uint32_t)>& visit) const {
    const BandRange range = bandsOf(box);
    for (std::size_t step = 0; step < range.count; ++step) {
        const std::size_t number = (range.first + step) % bandCount_;
        const std::span<const Entry> entries = band(number);
        auto entry = std::partition_point(entries.begin(), entries.end(), [&](const Entry& each) {
            return each.furthestRight < box.min.x;
        });
        for (; entry != entries.end() && entry->box.min.x <= box.max.x; ++entry) {
            if (meetIn(number, box, entry->box)) {
                visit(entry->index);
            }
        }
    }
}

BroadPhase::BandRange BroadPhase::bandsOf(const Bounds& box) const {
    const std::int64_t top = rowAt(box.min.y);
    return {static_cast<std::size_t>(top) & (bandCount_ - 1),
            std::min<std::size_t>(rowAt(box.max.y) - top + 1, bandCount_)};
}

std::span<const BroadPhase::Entry> BroadPhase::band(std::size_t number) const {
    return std::span(entries_)
        .first(bandEnds_[number])
        .subspan(number > 0 ? bandEnds_[number - 1] : 0);
}

bool BroadPhase::meetIn(std::size_t number, const Bounds& a, const Bounds& b) const {
    return a.meets(b) && (static_cast<std::size_t>(rowAt(std::max(a.min.y, b.min.y))) &
                          (bandCount_ - 1)) == number;
}

// Bands are a few boxes tall, so that most boxes are in one. Their number is a power of two.
void BroadPhase::chooseBands(std::span<const Bounds> boxes) {
    constexpr float tallestCounted = 4096;  // so that one giant does not decide for all
    float heights = 1;
    for (const Bounds& box : boxes) {
        heights += std::min(box.size().y, tallestCounted);
    }
    boxCount_ = boxes.size();
    bandCount_ = boxes.empty() ? 0 : std::min(std::bit_ceil(boxCount_ / 8), 1024U);
    rowsPerPixel_ = boxCount_ / (3 * heights);
}

void BroadPhase::rankFromTheLeft(std::span<const Bounds> boxes) {
    // Last time's order is a good start: if nothing has moved, there is nothing to sort.
    if (ranks_.size() != boxCount_) {
        ranks_.resize(boxCount_);
        for (std::uint32_t index = 0; index < boxCount_; ++index) {
            ranks_[index].index = index;
        }
    }
    for (Rank& rank : ranks_) {
        // With the sign bit flipped, and the rest too if negative, floats sort as their bits do.
        const auto bits = std::bit_cast<std::uint32_t>(boxes[rank.index].min.x);
        rank.key = bits >> 31 != 0 ? ~bits : bits | 1U << 31;
    }
    radixSort(ranks_, spareRanks_);
}

std::int64_t BroadPhase::rowAt(float y) const {
    return static_cast<std::int64_t>(std::clamp(y * rowsPerPixel_, -1e18F, 1e18F));
}

}  // namespace engine
