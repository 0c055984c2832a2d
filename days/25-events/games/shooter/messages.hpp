#pragma once

#include <string>

#include "style.hpp"

namespace shooter {

// Sent to an object that is hit.
struct Damage {
    int amount = 1;
};

// Sent to an object by its own Health, just before it is destroyed.
struct Killed {};

// The rest are events. Whoever fires one does not know who is listening.

struct EnemyDestroyed {
    std::string name{};
    Vector2 position{};
    int points = 0;
};

struct WaveBegan {
    std::string name{};
};

struct ShipDamaged {};

struct PlayChosen {};
struct TitleChosen {};
struct QuitChosen {};

}  // namespace shooter
