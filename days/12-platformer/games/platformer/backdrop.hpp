#pragma once

#include <array>

#include "palette.hpp"

namespace platformer {

// A dawn sky and two ranges of mountains.
class Backdrop : public Component {
public:
    void draw(Canvas& canvas) override {
        canvas.clear(palette::dusk);
        fillCircle(canvas, {400, 400}, 170, palette::plum);
        fillCircle(canvas, {400, 400}, 120, palette::rose);
        fillCircle(canvas, {400, 400}, 80, palette::amber);
        drawRange(canvas, 370, 190, Color{74, 58, 112});
        drawRange(canvas, 455, 130, Color{54, 52, 102});
    }

private:
    static void drawRange(Canvas& canvas, float top, float spacing, Color color) {
        const std::array<Vector2, 3> mountain{{{-330, 280}, {0, 0}, {330, 280}}};
        for (int peak = 0; peak * spacing < 1000; ++peak) {
            fillPolygon(canvas, mountain, {peak * spacing - 70, top + peak * 37 % 60}, color);
        }
    }
};

}  // namespace platformer
