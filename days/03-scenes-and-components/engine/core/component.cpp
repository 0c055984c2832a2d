#include "engine/core/component.hpp"

#include "engine/core/scene.hpp"

namespace engine {

GameObject& Component::gameObject() const {
    if (object_ == nullptr) {
        throwTooEarly("A component's object");
    }
    return *object_;
}

Scene& Component::scene() const {
    return gameObject().scene();
}

Context& Component::context() const {
    return scene().context();
}

}  // namespace engine
