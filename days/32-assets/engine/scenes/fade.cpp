#include "engine/scenes/fade.hpp"

#include <algorithm>

namespace engine {

void Fade::begin(float seconds) {
    secondsEachWay_ = std::max(0.001F, seconds / 2);
    isDarkening_ = true;
}

bool Fade::advance(float seconds) {
    const float change = seconds / secondsEachWay_;
    opacity_ = std::clamp(opacity_ + (isDarkening_ ? change : -change), 0.0F, 1.0F);
    if (isDarkening_ && opacity_ == 1) {
        isDarkening_ = false;
        return true;
    }
    return false;
}

void Fade::draw(Canvas& canvas, Vector2 screenSize) const {
    canvas.save();
    canvas.setAlpha(opacity_);
    canvas.setFillColor({0, 0, 0});
    canvas.fillRect(0, 0, screenSize.x, screenSize.y);
    canvas.restore();
}

}  // namespace engine
