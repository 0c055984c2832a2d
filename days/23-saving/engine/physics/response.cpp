#include "engine/physics/response.hpp"

#include <algorithm>

namespace engine {

float pushApart(Contact& contact) {
    const float depth = std::max(-contact.gap(), 0.0F);
    contact.addShift(contact.normal * depth);
    return depth;
}

void stopApproach(Contact& contact) {
    const float missing = contact.leavingSpeed - contact.velocity().dot(contact.normal);
    if (missing > 0) {
        contact.addVelocity(contact.normal * missing);
        contact.pressure += missing;
    }
}

float reboundSpeed(const Contact& contact, float bounce, float restingSpeed) {
    const float approach = -contact.velocity().dot(contact.normal);
    return approach > restingSpeed ? approach * bounce : 0;
}

void applyFriction(Contact& contact) {
    const Vector2 tangent = contact.normal.orthogonal();
    const float limit = contact.friction * contact.pressure;
    const float drag = std::clamp(contact.drag - contact.velocity().dot(tangent), -limit, limit);
    contact.addVelocity(tangent * (drag - contact.drag));
    contact.drag = drag;
}

void takeBackSlide(Contact& contact, float depth) {
    const Vector2 tangent = contact.normal.orthogonal();
    const Vector2 travel =
        contact.relative(&RigidBody::motion) + contact.relative(&RigidBody::shift);
    if (const float slide = travel.dot(tangent); slide != 0) {
        const float limit = contact.friction * depth;
        contact.addShift(tangent * -std::clamp(slide, -limit, limit));
    }
}

float shareByMass(const RigidBody* first, const RigidBody* second) {
    if (first == nullptr || second == nullptr) {
        return first != nullptr ? 1 : 0;
    }
    return second->mass / (first->mass + second->mass);
}

}  // namespace engine
