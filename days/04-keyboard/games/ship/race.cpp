#include "race.hpp"

#include <cmath>
#include <string>

namespace ship {

void Race::update() {
    if (input().isKeyDown(Key::R)) {
        pilot_.reset();
        collected_ = 0;
        framesLeft_ = secondsAllowed * 60;
    }
    if (isOver()) {
        return;
    }
    // The clock waits for the first star.
    if (collected_ > 0) {
        --framesLeft_;
    }
    const Vector2 gap = stars[collected_] - pilot_.ship.position;
    if (std::hypot(gap.x, gap.y) < reach) {
        ++collected_;
    }
}

void Race::draw(Canvas& canvas) {
    for (std::size_t index = collected_; index < stars.size(); ++index) {
        const Color color = index == collected_ ? palette::sun : palette::slate;
        fillPolygon(canvas, shapes::star(5, 24, 12), stars[index], color);
        drawLabel(canvas, std::to_string(index + 1), stars[index], 14, palette::night);
    }
    drawLabel(canvas, "Stars " + std::to_string(collected_), {60, 26}, 20, palette::paper);
    canvas.setFillColor(palette::mint);
    canvas.fillRect(130, 21, 640 * framesLeft_ * frameSeconds / secondsAllowed, 10);
    if (isOver()) {
        drawLabel(canvas, isWon() ? "You win!" : "Out of time", {400, 270}, 56, palette::sun);
    }
}

}  // namespace ship
