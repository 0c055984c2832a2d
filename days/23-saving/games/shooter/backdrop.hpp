#pragma once

#include "style.hpp"

namespace shooter {

// Fills a scene with the sky. Call it first, so that the rest is in front.
void addBackdrop(Scene& scene);

}  // namespace shooter
