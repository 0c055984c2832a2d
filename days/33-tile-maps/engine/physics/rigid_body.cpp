#include "engine/physics/rigid_body.hpp"

#include <cmath>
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

void RigidBody::limitFallSpeed() {
    const Vector2 down = gravity.normalized();
    const float excess = velocity.dot(down) - maxFallSpeed;
    if (excess > 0) {
        velocity -= down * excess;
    }
}

void RigidBody::feel(Vector2 normal) {
    if (normal.y <= -steepestGround) {
        isGrounded_ = true;
    } else if (normal.y >= steepestGround) {
        touchesCeiling_ = true;
    } else {
        wallSide_ = normal.x > 0 ? -1 : 1;
    }
}

void RigidBody::feelContacts() {
    isGrounded_ = touchesCeiling_ = false;
    wallSide_ = 0;
    carrier = nullptr;
    for (const Contact* contact : contacts) {
        if (!contact->isTouching) {
            continue;
        }
        feel(contact->normalFor(*this));
        if (carrier == nullptr && contact->normalFor(*this).y <= -steepestGround) {
            Collider* ground = contact->firstBody == this ? contact->second : contact->first;
            carrier = ground->body != nullptr ? ground->body->carrier : ground;
        }
    }
    if (carrier != nullptr && carrier->staysPut()) {
        carrier = nullptr;
    }
    if (carrier != nullptr && gameObject().isUnder(carrier->gameObject())) {
        carrier = nullptr;  // it goes along with its parent as it is
    }
    if (carrier != nullptr) {
        carrierPosition_ = carrier->gameObject().worldPosition();
    }
}

void RigidBody::advance() {
    if (!(mass > 0 && std::isfinite(mass))) {
        throw std::invalid_argument("the mass of \"" + gameObject().name +
                                    "\" must be finite and above 0");
    }
    accelerate(Time::fixedDeltaTime);
    if (maxFallSpeed < infinity) {
        limitFallSpeed();
    }
    motion = velocity * Time::fixedDeltaTime;
    moveBy(motion);
    transform().rotation += angularVelocity * Time::fixedDeltaTime;
    if (carrier != nullptr && carrier->gameObject().checkTransform()) {
        moveBy(carrier->gameObject().worldPosition() - carrierPosition_);
    }
}

void RigidBody::moveBy(Vector2 offset) {
    gameObject().setWorldPosition(gameObject().worldPosition() + offset);
}

}  // namespace engine
