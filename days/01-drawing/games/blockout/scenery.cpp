#include "scenery.hpp"

#include <array>

namespace blockout {

void drawSky(Canvas& canvas) {
    // A colour can be given by name, in hexadecimal, or as amounts of red, green and blue.
    const std::array<Color, 6> bands{"#181b36",           "#2a2f5c", "rgb(98, 62, 120)",
                                     "rgb(196, 88, 122)", "salmon",  "sandybrown"};
    float top = 0;
    for (const Color band : bands) {
        canvas.setFillColor(band);
        canvas.fillRect(0, top, 800, 600 - top);
        top += 76;
    }
    for (const Vector2 place : {Vector2{70, 130}, {190, 95}, {255, 165}, {590, 110}, {725, 150}}) {
        fillPolygon(canvas, shapes::star(4, 9, 3), place, palette::paper);
    }
}

void drawSunrise(Canvas& canvas) {
    const Vector2 center{400, 450};
    const float rayWidth = pi / 15;
    canvas.setAlpha(0.14F);
    // Angles grow clockwise from the right, so the upper half of a circle is from pi to 2 pi.
    for (int ray = 1; ray < 15; ray += 2) {
        const float start = pi + ray * rayWidth;
        fillSlice(canvas, center, 800, start, start + rayWidth, palette::sun);
    }
    canvas.setAlpha(1);
    fillCircle(canvas, center, 105, palette::sun);
}

void drawHills(Canvas& canvas) {
    const std::array<Vector2, 9> mountains{{{0, 400},
                                            {90, 330},
                                            {200, 420},
                                            {260, 395},
                                            {400, 490},
                                            {620, 365},
                                            {800, 450},
                                            {800, 600},
                                            {0, 600}}};
    fillPolygon(canvas, mountains, {0, 0}, palette::plum);

    canvas.beginPath();
    canvas.moveTo(0, 480);
    canvas.quadraticCurveTo(150, 410, 330, 480);
    canvas.bezierCurveTo(480, 540, 620, 400, 800, 470);
    canvas.lineTo(800, 600);
    canvas.lineTo(0, 600);
    canvas.setFillColor(palette::dusk);
    canvas.fill();
}

}  // namespace blockout
