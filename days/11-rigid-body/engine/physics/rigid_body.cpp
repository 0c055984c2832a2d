#include "engine/physics/rigid_body.hpp"

#include <stdexcept>

#include "engine/core/scene.hpp"
#include "engine/time/time.hpp"

namespace engine {

void RigidBody::start() {
    if (gameObject().rigidBody != nullptr) {
        throw std::logic_error('"' + gameObject().name + "\" has more than one RigidBody");
    }
    gameObject().rigidBody = this;
    scene().physics().add(*this);
}

void RigidBody::onDestroy() {
    gameObject().rigidBody = nullptr;
    scene().physics().noteLoss();
}

void RigidBody::accelerate(float seconds) {
    velocity += (acceleration + gravity) * seconds;
}

void RigidBody::advance() {
    accelerate(Time::fixedDeltaTime);
    moveBy(velocity * Time::fixedDeltaTime);
}

void RigidBody::moveBy(Vector2 offset) {
    transform().position += offset;
}

}  // namespace engine
