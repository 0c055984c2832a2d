#include "engine/physics/pair_finder.hpp"

#include <iterator>
#include <stdexcept>
#include <utility>

#include "engine/core/prefetch.hpp"
#include "engine/physics/radix_sort.hpp"
#include "engine/physics/rules.hpp"

namespace engine {
namespace {

void keepThoseThatInteract(std::vector<Pair>& pairs, const CollisionLayers& layers) {
    std::size_t kept = 0;
    for (const Pair& pair : pairs) {
        prefetchAfter<Pair>(pair, pairs);
        const Interaction kind = interactionOf(*pair.first, *pair.second, layers);
        pairs[kept] = {pair.key, pair.first, pair.second, kind == Interaction::Trigger};
        kept += kind != Interaction::None ? 1 : 0;
    }
    pairs.resize(kept);
}

}  // namespace

void PairFinder::find(const std::vector<Collider*>& movable, const std::vector<Collider*>& statics,
                      const CollisionLayers& layers, std::vector<Pair>& pairs) {
    gatherMovable(movable);
    if (std::exchange(areStaticsStale_, false)) {
        gatherStatics(statics);
    }
    bodyPairs_.clear();
    for (const Neighbors::Couple couple : neighbors_.find(withBodies_.boxes, motions_)) {
        propose(couple.lower(), withBodies_, couple.higher(), bodyPairs_);
    }
    otherPairs_.clear();
    pairWithBodies(bodiless_);
    pairWithBodies(statics_);
    radixSort(otherPairs_, pairs);
    pairs.resize(bodyPairs_.size() + otherPairs_.size());
    std::ranges::merge(bodyPairs_, otherPairs_, pairs.begin(), {}, &Pair::key, &Pair::key);
    keepThoseThatInteract(pairs, layers);
}

inline void PairFinder::propose(std::size_t body, const Group& group, std::size_t other,
                                std::vector<Pair>& pairs) const {
    const Member& a = withBodies_.members[body];
    const Member& b = group.members[other];
    if (!a.ring.isClearOf(b.ring) && withBodies_.boxes[body].meets(group.boxes[other])) {
        const Member& first = a.serial < b.serial ? a : b;
        const Member& second = a.serial < b.serial ? b : a;
        pairs.push_back(
            {std::uint64_t{first.serial} << 32 | second.serial, first.collider, second.collider});
    }
}

void PairFinder::pairWithBodies(const Group& group) {
    std::size_t body = 0;
    const auto visit = [&](std::uint32_t other) {
        if (group.members[other].collider->isRunning()) {
            propose(body, group, other, otherPairs_);
        }
    };
    for (; body < withBodies_.boxes.size() && !group.boxes.empty(); ++body) {
        if (withBodies_.boxes[body].meets(group.extent)) {
            // A std::function that held a copy of the lambda would have to allocate.
            group.broadPhase.forEachNear(withBodies_.boxes[body], std::ref(visit));
        }
    }
}

void PairFinder::gatherMovable(const std::vector<Collider*>& movable) {
    withBodies_.clear();
    motions_.clear();
    bodiless_.clear();
    forEachRunning(movable, [&](Collider& collider) {
        if (collider.prepareForStep()) {
            (collider.body != nullptr ? withBodies_ : bodiless_).add(collider);
            if (collider.body != nullptr) {
                motions_.push_back(collider.body->motion);
            }
        }
    });
    bodiless_.broadPhase.build(bodiless_.boxes);
}

void PairFinder::gatherStatics(const std::vector<Collider*>& statics) {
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

inline void PairFinder::Group::add(Collider& collider) {
    members.push_back({&collider, collider.serial, collider.ring});
    extent = extent.joined(collider.reach);
    boxes.push_back(collider.reach);
}

}  // namespace engine
