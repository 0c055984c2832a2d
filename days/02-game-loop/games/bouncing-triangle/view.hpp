#pragma once

#include "model.hpp"

namespace bouncing_triangle {

// Shows the model. It is const, so drawing cannot change the game.
void drawModel(Canvas& canvas, const Model& model);

}  // namespace bouncing_triangle
