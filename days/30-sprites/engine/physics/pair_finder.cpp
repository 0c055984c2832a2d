#include "engine/physics/pair_finder.hpp"

#include <stdexcept>
#include <utility>

#include "engine/core/game_object.hpp"
#include "engine/physics/radix_sort.hpp"
#include "engine/physics/rules.hpp"

namespace engine {

void PairFinder::find(std::span<Collider* const> movable, std::span<Collider* const> statics,
                      const CollisionLayers& layers, std::vector<Pair>& pairs) {
    gatherMovable(movable);
    if (std::exchange(areStaticsStale_, false)) {
        gatherStatics(statics);
    }
    pairs.clear();
    withBodies_.broadPhase.forEachPair(
        [&](std::uint32_t a, std::uint32_t b) { propose(a, withBodies_, b, pairs); });
    proposeNear(bodiless_, pairs);
    proposeNear(statics_, pairs);
    // Only now are the colliders themselves read, since in this order they lie closer in memory.
    radixSort(pairs, sparePairs_);
    std::size_t kept = 0;
    for (const Pair& pair : pairs) {
        const Interaction kind = interactionOf(*pair.first, *pair.second, layers);
        pairs[kept] = {pair.key, pair.first, pair.second, kind == Interaction::Trigger};
        kept += kind != Interaction::None ? 1 : 0;
    }
    pairs.resize(kept);
}

void PairFinder::propose(std::size_t body, const Group& group, std::size_t other,
                         std::vector<Pair>& pairs) const {
    if (withBodies_.boxes[body].meets(group.boxes[other])) {
        const Member& a = withBodies_.members[body];
        const Member& b = group.members[other];
        const Member& first = a.serial < b.serial ? a : b;
        const Member& second = a.serial < b.serial ? b : a;
        pairs.push_back(
            {std::uint64_t{first.serial} << 32 | second.serial, first.collider, second.collider});
    }
}

void PairFinder::proposeNear(const Group& group, std::vector<Pair>& pairs) const {
    std::size_t body = 0;
    const auto visit = [&](std::uint32_t other) {
        if (group.members[other].collider->isRunning()) {
            propose(body, group, other, pairs);
        }
    };
    for (; body < withBodies_.boxes.size(); ++body) {
        if (withBodies_.boxes[body].meets(group.extent)) {
            // A std::function that held a copy of the lambda would have to allocate.
            group.broadPhase.forEachNear(withBodies_.boxes[body], std::ref(visit));
        }
    }
}

void PairFinder::gatherMovable(std::span<Collider* const> movable) {
    withBodies_.clear();
    bodiless_.clear();
    for (Collider* collider : movable) {
        if (collider->isRunning() && collider->prepareForStep()) {
            (collider->body != nullptr ? withBodies_ : bodiless_).add(*collider);
        }
    }
    withBodies_.broadPhase.build(withBodies_.boxes);
    bodiless_.broadPhase.build(bodiless_.boxes);
}

void PairFinder::gatherStatics(std::span<Collider* const> statics) {
    statics_.clear();
    for (Collider* collider : statics) {
        if (collider->gameObject().rigidBody != nullptr) {
            throw std::logic_error('"' + collider->gameObject().name +
                                   "\" has a RigidBody, so its collider cannot be static");
        }
        if (collider->prepareForStep()) {
            statics_.add(*collider);
        }
    }
    statics_.broadPhase.build(statics_.boxes);
}

void PairFinder::Group::clear() {
    members.clear();
    extent = boundsOf({});
    boxes.clear();
}

void PairFinder::Group::add(Collider& collider) {
    members.push_back({&collider, collider.serial});
    extent = extent.joined(collider.reach);
    boxes.push_back(collider.reach);
}

}  // namespace engine
