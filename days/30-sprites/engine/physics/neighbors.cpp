#include "engine/physics/neighbors.hpp"

#include <cmath>
#include <utility>

#include "engine/physics/radix_sort.hpp"

namespace engine {

std::span<const Neighbors::Couple> Neighbors::find(std::span<const Bounds> boxes,
                                                   std::span<const Vector2> motions) {
    const auto isInside = [](const Bounds& box, const Bounds& room) {
        return room.contains(box.min) && room.contains(box.max);
    };
    if (std::ranges::equal(boxes, rooms_, isInside)) {
        haveRoomsLasted_ = true;
        return couples_;
    }
    giveRooms(boxes, motions);
    broadPhase_.build(rooms_);
    couples_.clear();
    broadPhase_.forEachPair([&](std::uint32_t a, std::uint32_t b) {
        couples_.push_back({std::uint64_t{std::min(a, b)} << 32 | std::max(a, b)});
    });
    radixSort(couples_, spareCouples_);
    return couples_;
}

void Neighbors::giveRooms(std::span<const Bounds> boxes, std::span<const Vector2> motions) {
    constexpr float steps = 6;
    rooms_.assign(boxes.begin(), boxes.end());
    // Space to spare is wasted while rooms are left at once, so then it is tried only now and
    // again.
    if (!std::exchange(haveRoomsLasted_, false) && searches_++ % 16 != 0) {
        return;
    }
    for (std::size_t index = 0; index < rooms_.size(); ++index) {
        // A bullet's room would otherwise meet everything.
        Bounds& room = rooms_[index];
        const Vector2 margin{std::min(room.size().x, std::abs(motions[index].x) * steps),
                             std::min(room.size().y, std::abs(motions[index].y) * steps)};
        room = Bounds{room.min - margin, room.max + margin}.grown(0.5F);
    }
}

}  // namespace engine
