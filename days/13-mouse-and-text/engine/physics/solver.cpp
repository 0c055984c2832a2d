#include "engine/physics/solver.hpp"

#include <algorithm>
#include <cmath>

#include "engine/physics/response.hpp"
#include "engine/time/time.hpp"

namespace engine {
namespace {

constexpr int solverPasses = 8;

void repeatOver(std::span<Contact> contacts, void (*solve)(Contact&)) {
    for (int pass = 0; pass < solverPasses; ++pass) {
        for (Contact& contact : contacts) {
            solve(contact);
        }
    }
}

// Something immovable has no material of its own, so the body's counts alone.
const RigidBody& either(const RigidBody* body, const RigidBody* otherwise) {
    return body != nullptr ? *body : *otherwise;
}

void prepareContact(Contact& contact) {
    contact.share = contact.firstBody == nullptr ? 0 : contact.secondBody == nullptr ? 1 : 0.5F;
    const RigidBody& first = either(contact.firstBody, contact.secondBody);
    const RigidBody& second = either(contact.secondBody, contact.firstBody);
    contact.friction = std::max(std::min(first.friction, second.friction), 0.0F);
    contact.bounce = std::max(first.bounce, second.bounce);
}

void solvePosition(Contact& contact) {
    const float depth = pushApart(contact);
    if (contact.friction > 0 && depth > 0) {
        takeBackSlide(contact, depth);
    }
}

// Each bounce starts from the speeds that the last one left. Several that were worked out
// beforehand would together give a body more energy than it came with.
void solveBounce(Contact& contact) {
    if (contact.bounce <= 0) {
        return;
    }
    // A body at rest still gains a step's worth of speed in each step, and must not bounce on it.
    const auto pull = [&](const RigidBody& body) {
        return std::abs((body.gravity + body.acceleration).dot(contact.normal));
    };
    const float pressing = pull(either(contact.firstBody, contact.secondBody)) +
                           pull(either(contact.secondBody, contact.firstBody));
    contact.leavingSpeed =
        reboundSpeed(contact, contact.bounce, 2 * pressing * Time::fixedDeltaTime);
    if (contact.leavingSpeed > 0) {
        stopApproach(contact);
    }
}

// The two may still close whatever gap is left between them.
void allowForGap(Contact& contact) {
    contact.leavingSpeed = -std::max(contact.gap(), 0.0F) / Time::fixedDeltaTime;
}

void solveVelocity(Contact& contact) {
    stopApproach(contact);
    if (contact.friction > 0 && contact.velocity().dot(contact.normal.orthogonal()) != 0) {
        applyFriction(contact);
    }
}

}  // namespace

void solveContacts(std::span<Contact> contacts) {
    std::for_each(contacts.begin(), contacts.end(), prepareContact);
    repeatOver(contacts, solvePosition);
    repeatOver(contacts, solveBounce);
    std::for_each(contacts.begin(), contacts.end(), allowForGap);
    repeatOver(contacts, solveVelocity);
}

}  // namespace engine
