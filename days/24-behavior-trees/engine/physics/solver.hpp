#pragma once

#include <span>
#include <vector>

#include "engine/physics/contact.hpp"

namespace engine {

// A contact that has something immovable behind it, and the body that it holds up.
struct Support {
    Contact* contact = nullptr;
    RigidBody* body = nullptr;
};

// On entry, `supports` holds each contact with something immovable, marked `isSupport`. This marks
// and appends, breadth first, each contact that is on the far side of a body which is held up: one
// whose normal for that body has a dot product below -0.7 with the support's.
void extendSupports(std::vector<Support>& supports);

// Works out each body's `shift` and new velocity, so that no contact overlaps or closes.
// `supports` is room to work in, which the caller keeps so that a step allocates nothing.
void solveContacts(std::span<Contact> contacts, std::vector<Support>& supports);

}  // namespace engine
