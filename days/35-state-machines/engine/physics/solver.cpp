#include "engine/physics/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/physics/response.hpp"
#include "engine/time/time.hpp"

namespace engine {
namespace {

constexpr int solverPasses = 3;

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
    contact.share = shareByMass(contact.firstBody, contact.secondBody);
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
    contact.isTouching = contact.isTouching || depth > skin / 100;
}

// Each bounce starts from the speeds that the last one left. Several that were worked out
// beforehand would together give a body more energy than it came with.
void solveBounce(Contact& contact) {
    if (contact.bounce <= 0 || !contact.isTouching) {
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
    if (!contact.isTouching) {
        return;
    }
    stopApproach(contact);
    if (contact.friction > 0 && contact.velocity().dot(contact.normal.orthogonal()) != 0) {
        applyFriction(contact);
    }
}

void findSupports(std::span<Contact> contacts, std::vector<Support>& supports) {
    supports.clear();
    for (Contact& contact : contacts) {
        contact.isSupport = contact.firstBody == nullptr || contact.secondBody == nullptr;
        if (contact.isSupport) {
            supports.push_back(
                {&contact, contact.firstBody != nullptr ? contact.firstBody : contact.secondBody});
        }
    }
    extendSupports(supports);
}

// One pass from the ground up, in which whatever is underneath does not yield.
void solveUpwards(std::span<const Support> supports, void (*solve)(Contact&)) {
    for (const Support& support : supports) {
        Contact& contact = *support.contact;
        const RigidBody* under =
            support.body == contact.firstBody ? contact.secondBody : contact.firstBody;
        if (under != nullptr && under->velocity.dot(contact.normalFor(*support.body)) > 1) {
            continue;  // what is rising has to yield, or it would hand out speed and lose none
        }
        const float byMass =
            std::exchange(contact.share, support.body == contact.firstBody ? 1 : 0);
        solve(contact);
        contact.share = byMass;
    }
}

}  // namespace

void extendSupports(std::vector<Support>& supports) {
    for (std::size_t index = 0; index < supports.size(); ++index) {
        const RigidBody& body = *supports[index].body;
        const Vector2 up = supports[index].contact->normalFor(body);
        for (Contact* next : body.contacts) {
            if (!next->isSupport && next->normalFor(body).dot(up) < -0.7F) {
                next->isSupport = true;
                supports.push_back(
                    {next, next->firstBody == &body ? next->secondBody : next->firstBody});
            }
        }
    }
}

void solveContacts(std::span<Contact> contacts, std::vector<Support>& supports) {
    std::for_each(contacts.begin(), contacts.end(), prepareContact);
    findSupports(contacts, supports);
    repeatOver(contacts, solvePosition);
    solveUpwards(supports, solvePosition);
    if (std::ranges::any_of(contacts, [](const Contact& contact) { return contact.bounce > 0; })) {
        solveUpwards(supports, solveBounce);
        repeatOver(contacts, solveBounce);
    }
    std::for_each(contacts.begin(), contacts.end(), allowForGap);
    repeatOver(contacts, solveVelocity);
    solveUpwards(supports, solveVelocity);
}

}  // namespace engine
