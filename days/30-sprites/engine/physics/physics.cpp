#include "engine/physics/physics.hpp"

#include <utility>

#include "engine/core/context.hpp"
#include "engine/core/prefetch.hpp"
#include "engine/core/scene.hpp"
#include "engine/physics/seams.hpp"
#include "engine/physics/sweep.hpp"

namespace engine {

void Physics::add(Collider& collider, bool isStatic) {
    collider.serial = nextSerial_++;
    (isStatic ? statics_ : colliders_).push_back(&collider);
    if (isStatic) {
        pairFinder_.noteStaticsChanged();
    }
}

void Physics::step(Scene& scene) {
    moveBodies();
    scene.forgetWorldMatrices();
    pairFinder_.find(colliders_, statics_, scene.context().properties.collisionLayers, pairs_);
    stopAtFirstHits(scene);
    resolve(touches_.find(pairs_));
    touches_.announce();
}

void Physics::moveBodies() {
    forEachRunning(bodies_, [](RigidBody& body) { body.advance(); });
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
    pairFinder_.find(colliders_, statics_, scene.context().properties.collisionLayers, pairs_);
}

void Physics::resolve(std::span<Contact> contacts) {
    if (!std::exchange(hadContacts_, !contacts.empty()) && contacts.empty()) {
        return;
    }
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
    if (std::exchange(hasStaticLosses_, false)) {
        std::erase_if(statics_, isRemoved);
        pairFinder_.noteStaticsChanged();
    }
    for (RigidBody* body : bodies_) {
        if (body->carrier != nullptr && body->carrier->isRemoved()) {
            body->carrier = nullptr;
        }
    }
    touches_.dropRemoved();
}

}  // namespace engine
