#pragma once

#include "engine/graphics/drawing.hpp"

namespace engine {

// How the game's screen sits in a window of another shape. By default, the two are the same.
struct Letterbox {
    float scale = 1;   // window units for each of the screen's
    Vector2 offset{};  // where the screen's top left corner is in the window
    Vector2 windowSize{};

    // The screen as large as will fit, unstretched and centred. Its sides are more than 0.
    static Letterbox fit(Vector2 screen, Vector2 window);

    // A point on a bar comes out beyond the screen's edge. At scale 0, every point is (-1, -1).
    Vector2 windowToScreen(Vector2 point) const;

    // From now on, what is drawn at a point of the screen lands at its place in the window.
    void applyToCanvas(Canvas& canvas) const;

    // Paints all of the window that is not the screen, and nothing else.
    void drawBars(Canvas& canvas, Color color) const;
};

}  // namespace engine
