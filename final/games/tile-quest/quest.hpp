#pragma once

#include "engine/daybreak.hpp"

namespace tile_quest {

// How this attempt at the level is going.
struct Quest {
    int gemsFound = 0;
    int gemsInLevel = 0;
    int lives = 3;
    bool hasWon = false;
    engine::Vector2 checkpoint{};

    bool isOver() const { return hasWon || lives == 0; }
};

// Sent to the hero.
struct Hurt {};

}  // namespace tile_quest
