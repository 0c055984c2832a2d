#pragma once

// What is done about one contact. The solver repeats these, as fixing one can spoil another.
#include "engine/physics/contact.hpp"

namespace engine {

// If the two overlap, shifts them along the normal until they only touch. Returns how far.
float pushApart(Contact& contact);

// Adds speed along the normal until they part at `leavingSpeed`, and counts it as `pressure`.
void stopApproach(Contact& contact);

// The speed at which the two should rebound: the speed of their approach along the normal, times
// `bounce`. It is 0 unless they approach faster than `restingSpeed`, which is not negative.
float reboundSpeed(const Contact& contact, float bounce, float restingSpeed);

// Slows their sliding along `normal.orthogonal()`, towards 0 and no further. What it adds to their
// velocity that way is summed in `drag`, which stays within `friction * pressure` of 0.
void applyFriction(Contact& contact);

// Friction for positions: after a push of this depth, takes back some of this step's sliding.
// Without it a body would creep down a slope, as gravity moves it before friction can stop it.
void takeBackSlide(Contact& contact, float depth);

// How much of a push between two bodies falls to the first, from 0 to 1: in inverse proportion to
// their masses, so that momentum is kept. One of them may be null, for something that never yields.
float shareByMass(const RigidBody* first, const RigidBody* second);

}  // namespace engine
