#pragma once

#include <array>

#include "pilot.hpp"

namespace ship {

class ShipLook : public Component {
public:
    explicit ShipLook(const Pilot& pilot) : pilot_(pilot) {}

    void draw(Canvas& canvas) override {
        const Vector2 position = pilot_.ship.position;
        for (int puff = 1; puff <= 5 && pilot_.thrust != Vector2{}; ++puff) {
            canvas.setAlpha(1 - puff / 6.0F);
            fillCircle(canvas, position - pilot_.thrust * (7 * puff), 13 - puff, palette::coral);
        }
        canvas.setAlpha(1);
        fillPolygon(canvas, wings, position, palette::sky);
        fillPolygon(canvas, hull, position, palette::paper);
        fillCircle(canvas, position, 4, palette::night);
    }

private:
    static constexpr std::array<Vector2, 4> wings{{{0, -14}, {25, 20}, {0, 10}, {-25, 20}}};
    static constexpr std::array<Vector2, 5> hull{{{0, -28}, {9, -6}, {7, 16}, {-7, 16}, {-9, -6}}};

    const Pilot& pilot_;
};

class Backdrop : public Component {
public:
    void draw(Canvas& canvas) override {
        canvas.clear(palette::night);
        // Remainders of large steps look scattered, and are the same every frame.
        for (int speck = 1; speck <= 60; ++speck) {
            canvas.setFillColor(palette::slate);
            canvas.fillRect(speck * speck * 37 % 797, speck * 211 % 599, 2, 2);
        }
        fillCircle(canvas, {690, 620}, 190, palette::dusk);
        drawLabel(canvas, "Arrows or WASD: fly     Space: boost     R: restart", {400, 578}, 16,
                  palette::mist);
    }
};

}  // namespace ship
