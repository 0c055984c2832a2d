#pragma once

#include "engine/physics/collider.hpp"
#include "engine/physics/collision_layers.hpp"

namespace engine {

enum class Interaction {
    None,
    Trigger,  // both get trigger events, and nothing moves
    Solid,    // both get collision events, and each one that has a body is pushed
};

// What happens if these two overlap. Nothing, unless they are on different objects, at least one
// has a `body`, their layers collide, and they are not ignored as a pair. Then one trigger between
// them is enough to make it `Trigger`.
Interaction interactionOf(const Collider& a, const Collider& b, const CollisionLayers& layers);

}  // namespace engine
