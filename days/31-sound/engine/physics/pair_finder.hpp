#pragma once

#include "engine/physics/broad_phase.hpp"
#include "engine/physics/collision_layers.hpp"
#include "engine/physics/touches.hpp"

namespace engine {

// Finds the pairs that trying every pair would, in the same order.
class PairFinder {
public:
    // `statics` are looked at only if they have changed since the last call.
    void find(std::span<Collider* const> movable, std::span<Collider* const> statics,
              const CollisionLayers& layers, std::vector<Pair>& pairs);
    void noteStaticsChanged() { areStaticsStale_ = true; }

private:
    struct Group {
        std::vector<Collider*> colliders{};
        std::vector<Bounds> boxes{};
        BroadPhase broadPhase{};

        void clear();
        void add(Collider& collider);
    };

    void gatherMovable(std::span<Collider* const> movable);
    void gatherStatics(std::span<Collider* const> statics);

    // Two colliders with no body never interact, so only the first group is matched with itself.
    Group withBodies_{};
    Group bodiless_{};
    Group statics_{};
    bool areStaticsStale_ = false;
    std::vector<Pair> sparePairs_{};
};

}  // namespace engine
