#pragma once

#include "style.hpp"

namespace shooter {

// The boss. A behaviour tree runs its guns, and it gets angry when it is half dead.
struct Mothership : GameObject {
    explicit Mothership(int health);
};

}  // namespace shooter
