#include "mole.hpp"

#include <algorithm>

namespace whack_a_mole {

void Mole::peek(float seconds) {
    if (height_ == 0) {
        secondsLeft_ = seconds;
        isDazed_ = false;
    }
}

bool Mole::whack(Vector2 point) {
    const float distance = (point - transform().apply(head())).magnitude();
    if (isDazed_ || height_ < 0.3F || distance > radius * 1.25F) {
        return false;
    }
    isDazed_ = true;
    secondsLeft_ = 0.3F;
    return true;
}

void Mole::update() {
    secondsLeft_ -= time().deltaTime;
    const float climb = secondsLeft_ > 0 ? 7 : -5;
    height_ = std::clamp(height_ + climb * time().deltaTime, 0.0F, 1.0F);
}

void Mole::draw(Canvas& canvas) {
    canvas.save();
    canvas.scale(1, 0.35F);
    fillCircle(canvas, {0, 8}, 74, palette::pine);
    fillCircle(canvas, {}, 60, palette::night);
    canvas.restore();
    if (height_ > 0) {
        canvas.clipRect(-80, -120, 160, 130);
        canvas.translate(head().x, head().y);
        drawMole(canvas);
    }
}

void Mole::drawMole(Canvas& canvas) const {
    const Color fur = isDazed_ ? palette::coral : palette::fur;
    fillCircle(canvas, {}, radius, fur);
    canvas.fillRect(-radius, 0, 2 * radius, 70);
    for (const float side : {-16.0F, 16.0F}) {
        drawLabel(canvas, isDazed_ ? "×" : "●", {side, -10}, isDazed_ ? 26 : 14, palette::night);
    }
    fillPolygon(canvas, shapes::rectangle(12, 14), {0, 20}, palette::paper);
    fillCircle(canvas, {0, 7}, 10, palette::rose);
}

}  // namespace whack_a_mole
