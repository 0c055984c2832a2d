#include "engine/physics/physics.hpp"

#include <utility>

#include "engine/core/context.hpp"
#include "engine/core/scene.hpp"
#include "engine/physics/rules.hpp"
#include "engine/physics/seams.hpp"
#include "engine/physics/sweep.hpp"

namespace engine {

void Physics::add(Collider& collider) {
    collider.serial = nextSerial_++;
    colliders_.push_back(&collider);
}

void Physics::step(Scene& scene) {
    moveBodies();
    scene.forgetWorldMatrices();
    findPairs(scene.context().properties.collisionLayers);
    stopAtFirstHits(scene);
    resolve(touches_.find(pairs_));
    touches_.announce();
}

void Physics::moveBodies() {
    for (RigidBody* body : bodies_) {
        if (body->isRunning()) {
            body->advance();
        }
    }
}

void Physics::findPairs(const CollisionLayers& layers) {
    present_.clear();
    for (Collider* collider : colliders_) {
        if (collider->isRunning() && collider->prepareForStep()) {
            present_.push_back(collider);
        }
    }
    // This tries every pair, which is knowingly slow: ten times the colliders take 100 times as
    // long.
    pairs_.clear();
    for (std::size_t index = 0; index < present_.size(); ++index) {
        Collider& first = *present_[index];
        for (Collider* second : std::span(present_).subspan(index + 1)) {
            const Interaction kind = first.reach.meets(second->reach)
                                         ? interactionOf(first, *second, layers)
                                         : Interaction::None;
            if (kind != Interaction::None) {
                pairs_.push_back({std::uint64_t{first.serial} << 32 | second->serial, &first,
                                  second, kind == Interaction::Trigger});
            }
        }
    }
}

void Physics::stopAtFirstHits(Scene& scene) {
    bool hasSweeps = false;
    for (const Pair& pair : pairs_) {
        if (!pair.isTrigger && isSwept(pair)) {
            noteFirstHit(pair, probe_);
            hasSweeps = true;
        }
    }
    if (!hasSweeps) {
        return;
    }
    for (RigidBody* body : bodies_) {
        if (body->firstHitShare < 1) {
            body->moveBy(body->motion * (body->firstHitShare - 1));
            body->motion *= std::exchange(body->firstHitShare, 1);
        }
    }
    scene.forgetWorldMatrices();
    for (Collider* collider : colliders_) {
        if (collider->isRunning()) {
            collider->prepareForStep();
        }
    }
}

void Physics::resolve(std::span<Contact> contacts) {
    for (Contact& contact : contacts) {
        for (RigidBody* body : {contact.firstBody, contact.secondBody}) {
            if (body != nullptr) {
                body->contacts.push_back(&contact);
            }
        }
    }
    for (RigidBody* body : bodies_) {
        closeSeams(*body);
    }
    solveContacts(contacts, supports_);
    for (RigidBody* body : bodies_) {
        if (body->shift != Vector2{}) {
            body->moveBy(std::exchange(body->shift, {}));
        }
        body->feelContacts();
        body->contacts.clear();
    }
}

void Physics::dropRemoved() {
    if (!std::exchange(hasLosses_, false)) {
        return;
    }
    const auto isRemoved = [](const Component* component) { return component->isRemoved(); };
    std::erase_if(bodies_, isRemoved);
    std::erase_if(colliders_, isRemoved);
    std::erase_if(interpolations_, isRemoved);
    for (RigidBody* body : bodies_) {
        if (body->carrier != nullptr && body->carrier->isRemoved()) {
            body->carrier = nullptr;
        }
    }
    touches_.dropRemoved();
}

}  // namespace engine
