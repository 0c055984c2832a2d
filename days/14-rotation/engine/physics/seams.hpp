#pragma once

// The shortest way out of one tile is not always the way out of a floor of tiles.
#include "engine/physics/contact.hpp"

namespace engine {

// A rise of less than this many pixels is a seam, and not a step.
inline constexpr float lowestStep = 1;

// If the shortest way out is not roughly the way that the two came together, takes that way
// instead. `probe` is room to work in.
void leaveTheWayItCame(Contact& contact, Shape& probe);

// Both are contacts of `body`. If the shape met at `contact` rises less than `lowestStep` above the
// surface met at `surface`, it is part of that surface: `contact` takes that normal, turned to suit
// its own first and second, and its own gap along it. Says whether that happened.
bool joinSurface(Contact& contact, const Contact& surface, const RigidBody& body);

// Tries that for each of the body's contacts, against each of the others.
void closeSeams(RigidBody& body);

}  // namespace engine
