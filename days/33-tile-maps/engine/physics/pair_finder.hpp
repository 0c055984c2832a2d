#pragma once

#include "engine/physics/collision_layers.hpp"
#include "engine/physics/neighbors.hpp"
#include "engine/physics/touches.hpp"

namespace engine {

// Finds the pairs that may touch, in the order that trying every pair would.
class PairFinder {
public:
    // `statics` are looked at only if they have changed since the last call.
    void find(const std::vector<Collider*>& movable, const std::vector<Collider*>& statics,
              const CollisionLayers& layers, std::vector<Pair>& pairs);
    void noteStaticsChanged() { areStaticsStale_ = true; }

private:
    // Copies of what is needed to rule a pair out, so that the colliders need not be fetched.
    struct Member {
        Collider* collider = nullptr;
        std::uint32_t serial = 0;
        Ring ring{};
    };
    struct Group {
        std::vector<Member> members{};  // oldest first
        std::vector<Bounds> boxes{};
        Bounds extent = boundsOf({});
        BroadPhase broadPhase{};

        void clear();
        void add(Collider& collider);
    };

    void gatherMovable(const std::vector<Collider*>& movable);
    void gatherStatics(const std::vector<Collider*>& statics);
    void pairWithBodies(const Group& group);

    // Adds a pair for a member of `withBodies_` and one of `group`, unless they are surely apart.
    void propose(std::size_t body, const Group& group, std::size_t other,
                 std::vector<Pair>& pairs) const;

    // Two colliders with no body never interact, so only the first group is matched with itself.
    Group withBodies_{};
    Group bodiless_{};
    Group statics_{};
    bool areStaticsStale_ = false;
    std::vector<Vector2> motions_{};  // of `withBodies_`
    Neighbors neighbors_{};
    std::vector<Pair> bodyPairs_{};   // both have a body
    std::vector<Pair> otherPairs_{};  // only one has
};

}  // namespace engine
