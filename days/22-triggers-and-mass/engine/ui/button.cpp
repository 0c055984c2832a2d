#include "engine/ui/button.hpp"

#include "engine/core/game_object.hpp"
#include "engine/input/input.hpp"

namespace engine {

Bounds Button::box() const {
    return {.min = -size / 2, .max = size / 2};
}

void Button::update() {
    pressedNow_ = pressedNow_ && hoveredNow_ && input().isMouseDown();
    shownFill_ = pressedNow_ ? pressedFill : (hoveredNow_ ? hoverFill : fill);
    hoveredNow_ = false;
}

void Button::draw(Canvas& canvas) {
    const Bounds area = box();
    canvas.setFillColor(shownFill_);
    canvas.fillRect(area.min.x, area.min.y, area.size().x, area.size().y);
    drawLabel(canvas, label, area.center(), fontSize, textColor);
}

bool Button::covers(Vector2 point) const {
    const std::optional<Matrix> toLocal = gameObject().worldMatrix().inverse();
    return toLocal && box().contains(toLocal->apply(point));
}

void Button::onMouseUpAsButton() {
    if (onClick) {
        onClick();
    }
}

}  // namespace engine
