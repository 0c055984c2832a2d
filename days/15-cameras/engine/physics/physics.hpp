#pragma once

#include <vector>

#include "engine/physics/touches.hpp"

namespace engine {

// One scene's bodies and colliders, and the step that moves them.
class Physics {
public:
    // Those that have started, oldest first.
    const std::vector<RigidBody*>& bodies() const { return bodies_; }

    // The rest is for the engine's own use.

    void add(RigidBody& body) { bodies_.push_back(&body); }
    void add(Collider& collider);
    void step();
    void noteLoss() { hasLosses_ = true; }
    void dropRemoved();

private:
    void moveBodies();
    void findPairs();
    void resolve(std::span<Contact> contacts);

    std::vector<RigidBody*> bodies_{};
    std::vector<Collider*> colliders_{};
    std::uint32_t nextSerial_ = 0;
    bool hasLosses_ = false;
    Touches touches_{};

    // Kept from step to step only so that their memory is used again.
    std::vector<Collider*> present_{};
    std::vector<Pair> pairs_{};
};

}  // namespace engine
