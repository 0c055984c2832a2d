#include "crane.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace falling_boxes {

Vector2 Crane::hook() const {
    return {400 + 280 * std::sin(swing_), 100};
}

Vector2 Crane::nextSize() const {
    return {std::max(100 - 11.0F * boxes_.size(), 30.0F), 46};
}

Color Crane::nextColor() const {
    const std::array colors{palette::coral, palette::amber, palette::sun,
                            palette::mint,  palette::sky,   palette::violet};
    return colors[boxes_.size() % colors.size()];
}

int Crane::misses() const {
    return std::count_if(boxes_.begin(), boxes_.end(),
                         [](const auto& box) { return box->hasMissed; });
}

bool Crane::isWon() const {
    return std::any_of(boxes_.begin(), boxes_.end(), [](const auto& box) {
        return box->secondsAtRest > 0.3F && box->transform().position.y < goalLine;
    });
}

void Crane::restart() {
    for (const Ref<Landing>& box : boxes_) {
        box->gameObject().destroy();
    }
    boxes_.clear();
}

void Crane::update() {
    swing_ += 0.6F * pi * time().deltaTime;
    untilReloaded_ -= time().deltaTime;
    if (input().isKeyDown(Key::R)) {
        restart();
    } else if (input().isKeyDown(Key::Space) && untilReloaded_ <= 0 && !isOver()) {
        const Box& box = scene().instantiate<Box>(hook(), nextSize(), nextColor());
        boxes_.push_back(box.getComponent<Landing>());
        untilReloaded_ = 0.7F;
    }
}

void Crane::draw(Canvas& canvas) {
    canvas.clear(palette::night);
    canvas.setFillColor(palette::sun);
    for (int dash = 0; dash < 20; ++dash) {
        canvas.fillRect(10 + 40 * dash, goalLine, 20, 2);
    }
    canvas.setFillColor(palette::slate);
    canvas.fillRect(0, 50, 800, 6);
    canvas.fillRect(hook().x - 2, 50, 4, 28);
    canvas.fillRect(hook().x - 18, 72, 36, 6);
    if (untilReloaded_ <= 0) {
        fillPolygon(canvas, shapes::rectangle(nextSize().x, nextSize().y), hook(), nextColor());
    }
    drawLabel(canvas, "Build up to the line.     Space: drop     R: restart", {220, 26}, 16,
              palette::mist);
    drawLabel(canvas, "Misses " + std::to_string(misses()) + " of " + std::to_string(mostMisses),
              {710, 26}, 20, palette::coral);
    if (isOver()) {
        drawLabel(canvas, isWon() ? "Topped out!" : "Too many misses", {170, 170}, 34,
                  palette::paper);
    }
}

}  // namespace falling_boxes
