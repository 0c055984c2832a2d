#pragma once

#include "engine/physics/broad_phase.hpp"

namespace engine {

// Which of many moving boxes are near each other. Little changes from one step to the next, so each
// box is given a room a few steps wide, and the broad phase runs again only when one has left its
// room.
class Neighbors {
public:
    // The indices of two boxes whose rooms meet.
    struct Couple {
        std::uint64_t key = 0;

        std::size_t lower() const { return key >> 32; }
        std::size_t higher() const { return key & 0xFFFFFFFF; }
    };

    // Every two boxes that meet and some that do not, each once, in order of their keys. `motions`
    // says how far each went in this step, and affects only the speed.
    std::span<const Couple> find(std::span<const Bounds> boxes, std::span<const Vector2> motions);

private:
    void giveRooms(std::span<const Bounds> boxes, std::span<const Vector2> motions);

    std::vector<Bounds> rooms_{};
    bool haveRoomsLasted_ = false;
    unsigned searches_ = 0;
    BroadPhase broadPhase_{};
    std::vector<Couple> couples_{};
    std::vector<Couple> spareCouples_{};
};

}  // namespace engine
