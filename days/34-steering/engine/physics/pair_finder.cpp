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
    const auto consider = [&](Collider& a, Collider& b) {
        const Interaction kind =
            a.reach.meets(b.reach) ? interactionOf(a, b, layers) : Interaction::None;
        if (kind != Interaction::None) {
            const auto [first, second] =
                a.serial < b.serial ? std::pair(&a, &b) : std::pair(&b, &a);
            pairs.push_back({std::uint64_t{first->serial} << 32 | second->serial, first, second,
                             kind == Interaction::Trigger});
        }
    };
    withBodies_.broadPhase.forEachPair([this, &consider](std::uint32_t a, std::uint32_t b) {
        consider(*withBodies_.colliders[a], *withBodies_.colliders[b]);
    });
    for (const Group* others : {&bodiless_, &statics_}) {
        std::size_t index = 0;
        const auto meet = [&](std::uint32_t other) {
            if (others->colliders[other]->isRunning()) {
                consider(*withBodies_.colliders[index], *others->colliders[other]);
            }
        };
        for (; index < withBodies_.boxes.size() && !others->boxes.empty(); ++index) {
            // A std::function that held a copy of the lambda would have to allocate.
            others->broadPhase.forEachNear(withBodies_.boxes[index], std::ref(meet));
        }
    }
    radixSort(pairs, sparePairs_);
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
    colliders.clear();
    boxes.clear();
}

void PairFinder::Group::add(Collider& collider) {
    colliders.push_back(&collider);
    boxes.push_back(collider.reach);
}

}  // namespace engine
