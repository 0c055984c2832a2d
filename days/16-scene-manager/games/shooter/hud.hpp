#pragma once

#include "referee.hpp"

namespace shooter {

// Tells the player how things stand, and how to play.
void addHud(Scene& scene, const Referee& referee);

}  // namespace shooter
