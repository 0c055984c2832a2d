#pragma once

#include "style.hpp"

namespace shooter {

// Sent to an object that is hit.
struct Damage {
    int amount = 1;
};

// Sent to an object by its own Health, just before it is destroyed.
struct Killed {};

}  // namespace shooter
