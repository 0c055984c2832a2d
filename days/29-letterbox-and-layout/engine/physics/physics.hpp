#pragma once

#include <vector>

#include "engine/physics/collision_layers.hpp"
#include "engine/physics/interpolation.hpp"
#include "engine/physics/pair_finder.hpp"
#include "engine/physics/solver.hpp"
#include "engine/physics/touches.hpp"

namespace engine {

// One scene's bodies and colliders, and the step that moves them.
class Physics {
public:
    // Those that have started, oldest first.
    const std::vector<RigidBody*>& bodies() const { return bodies_; }
    const std::vector<Collider*>& movable() const { return colliders_; }
    const std::vector<Collider*>& statics() const { return statics_; }
    const Touches& touches() const { return touches_; }

    // The rest is for the engine's own use.

    void add(RigidBody& body) { bodies_.push_back(&body); }
    void add(Collider& collider, bool isStatic);
    void add(Interpolation& interpolation) { interpolations_.push_back(&interpolation); }
    const std::vector<Interpolation*>& interpolations() const { return interpolations_; }
    void step(Scene& scene);
    void noteLoss() { hasLosses_ = true; }
    void noteStaticLoss() { hasStaticLosses_ = true; }
    void dropRemoved();

private:
    void moveBodies();
    void stopAtFirstHits(Scene& scene);
    void resolve(std::span<Contact> contacts);

    std::vector<RigidBody*> bodies_{};
    std::vector<Collider*> colliders_{};
    std::vector<Interpolation*> interpolations_{};
    std::uint32_t nextSerial_ = 0;
    bool hasLosses_ = false;
    Touches touches_{};
    std::vector<Collider*> statics_{};
    bool hasStaticLosses_ = false;
    bool hadContacts_ = false;  // in the last step
    PairFinder pairFinder_{};

    // Kept from step to step only so that their memory is used again.
    std::vector<Pair> pairs_{};
    Shape probe_{};
    std::vector<Support> supports_{};
};

}  // namespace engine
