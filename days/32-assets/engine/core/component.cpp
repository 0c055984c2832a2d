#include "engine/core/component.hpp"

#include "engine/core/scene.hpp"

namespace engine {

GameObject& Component::gameObject() const {
    if (object_ == nullptr) {
        throwTooEarly("A component's object");
    }
    return *object_;
}

Transform& Component::transform() const {
    return gameObject().transform();
}

Scene& Component::scene() const {
    return gameObject().scene();
}

Context& Component::context() const {
    return scene().context();
}

bool Component::isRunning() const {
    return enabled && !isRemoved_ && gameObject().isActive();
}

void Component::remove() {
    if (!isRemoved_) {
        scene().noteLeaver(*this);
        isRemoved_ = true;
        gameObject().needsTidying_ = true;
    }
}

}  // namespace engine
