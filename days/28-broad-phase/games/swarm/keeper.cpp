#include "keeper.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace swarm {

void Keeper::update() {
    hatchSome();
    if (!isOver()) {
        secondsLeft_ -= time().deltaTime;
    }

    // Close up, most of the swarm is off the screen, and is not drawn.
    const float zoomToFit = screenSize().x / fieldSize_.x;
    camera_->zoom = zoomToFit * (input().isKeyDown(Key::Z) ? 4 : 1);

    if (input().wasKeyPressed(Key::Digit1)) {
        restartWith(300);
    } else if (input().wasKeyPressed(Key::Digit2)) {
        restartWith(2'000);
    } else if (input().wasKeyPressed(Key::Digit3)) {
        restartWith(10'000);
    } else if (input().wasKeyPressed(Key::R)) {
        scenes().reload();
    }
}

// A few hundred a frame, so that the window opens at once.
void Keeper::hatchSome() {
    auto& census = shared().get<Census>();
    const int target = std::min(census.wanted, census.hatched + 500);
    for (; census.hatched < target; ++census.hatched) {
        const Vector2 share{random().range(-0.49F, 0.49F), random().range(-0.49F, 0.49F)};
        scene().instantiate<Firefly>(share.scaled(fieldSize_),
                                     Vector2::fromPolar(random().range(-pi, pi), 90));
    }
}

void Keeper::restartWith(int count) {
    shared().get<Census>().wanted = count;
    scenes().reload();
}

int Keeper::percentLit() const {
    const auto& census = shared().get<Census>();
    return 100 * census.lit / std::max(census.hatched, 1);
}

void Keeper::draw(Canvas& canvas) {
    canvas.setFillColor(palette::night);
    canvas.fillRect(0, 0, 800, 40);
    canvas.fillRect(0, 566, 800, 34);
    drawLabel(canvas, "Fireflies " + std::to_string(shared().get<Census>().hatched), {100, 20}, 20,
              palette::paper);
    drawLabel(canvas,
              "Lit " + std::to_string(percentLit()) + "% of the " + std::to_string(goalPercent) +
                  "% needed",
              {400, 20}, 20, palette::sun);
    drawLabel(canvas, "Time " + std::to_string(std::lround(secondsLeft_)), {730, 20}, 20,
              palette::paper);
    drawLabel(
        canvas,
        "Arrows: move     Hold Z: zoom     1, 2, 3: swarm size     F1: overlay     R: restart",
        {400, 583}, 16, palette::mist);
    if (isOver()) {
        fillPolygon(canvas, shapes::rectangle(800, 80), {400, 300}, palette::night);
        drawLabel(canvas, secondsLeft_ > 0 ? "Daybreak!" : "Still too dark", {400, 300}, 48,
                  palette::sun);
    }
}

}  // namespace swarm
