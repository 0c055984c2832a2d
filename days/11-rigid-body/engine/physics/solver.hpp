#pragma once

#include <span>

#include "engine/physics/contact.hpp"

namespace engine {

// Works out each body's `shift` and new velocity, so that no contact overlaps or closes.
void solveContacts(std::span<Contact> contacts);

}  // namespace engine
