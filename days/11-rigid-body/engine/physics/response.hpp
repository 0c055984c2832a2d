#pragma once

// What is done about one contact. The solver repeats these, as fixing one can spoil another.
#include "engine/physics/contact.hpp"

namespace engine {

// If the two overlap, shifts them along the normal until they only touch. Returns how far.
float pushApart(Contact& contact);

// Takes away whatever speed would carry them into each other in the next step.
void stopApproach(Contact& contact);

}  // namespace engine
