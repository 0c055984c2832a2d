#pragma once

#include "palette.hpp"

namespace blockout {

// The pieces of the level. Each can be put anywhere, as often as you like.
void drawLedge(Canvas& canvas, Vector2 topLeft, float width, float height);
void drawHero(Canvas& canvas, Vector2 center);
void drawEnemy(Canvas& canvas, Vector2 center);
void drawPrize(Canvas& canvas, Vector2 center);

}  // namespace blockout
