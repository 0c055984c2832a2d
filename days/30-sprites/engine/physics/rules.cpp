#include "engine/physics/rules.hpp"

namespace engine {

Interaction interactionOf(const Collider& a, const Collider& b, const CollisionLayers& layers) {
    const bool hasBody = a.body != nullptr || b.body != nullptr;
    if (!hasBody || &a.gameObject() == &b.gameObject() ||
        !layers.collide(a.layerIndex, b.layerIndex) || a.ignores(b)) {
        return Interaction::None;
    }
    return a.isTrigger || b.isTrigger ? Interaction::Trigger : Interaction::Solid;
}

}  // namespace engine
