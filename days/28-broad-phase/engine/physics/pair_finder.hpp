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
    struct Member {
        Collider* collider = nullptr;
        std::uint32_t serial = 0;
    };
    struct Group {
        std::vector<Member> members{};
        Bounds extent = boundsOf({});
        std::vector<Bounds> boxes{};
        BroadPhase broadPhase{};

        void clear();
        void add(Collider& collider);
    };

    // Adds a pair for a member of `withBodies_` and one of `group`, if their boxes meet.
    void propose(std::size_t body, const Group& group, std::size_t other,
                 std::vector<Pair>& pairs) const;
    void proposeNear(const Group& group, std::vector<Pair>& pairs) const;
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
