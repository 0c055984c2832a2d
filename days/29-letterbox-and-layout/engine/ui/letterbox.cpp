#include "engine/ui/letterbox.hpp"

#include <algorithm>

namespace engine {

Letterbox Letterbox::fit(Vector2 screen, Vector2 window) {
    const float largest = std::min(window.x / screen.x, window.y / screen.y);
    return {.scale = largest, .offset = (window - screen * largest) / 2, .windowSize = window};
}

Vector2 Letterbox::windowToScreen(Vector2 point) const {
    if (scale == 0) {
        return {-1, -1};
    }
    return (point - offset) / scale;
}

void Letterbox::applyToCanvas(Canvas& canvas) const {
    canvas.translate(offset.x, offset.y);
    canvas.scale(scale, scale);
}

void Letterbox::drawBars(Canvas& canvas, Color color) const {
    canvas.setFillColor(color);
    if (offset.x > 0) {
        canvas.fillRect(0, 0, offset.x, windowSize.y);
        canvas.fillRect(windowSize.x - offset.x, 0, offset.x, windowSize.y);
    }
    if (offset.y > 0) {
        canvas.fillRect(0, 0, windowSize.x, offset.y);
        canvas.fillRect(0, windowSize.y - offset.y, windowSize.x, offset.y);
    }
}

}  // namespace engine
