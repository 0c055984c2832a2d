#include "light.hpp"

namespace traffic_lights {

void TrafficLight::draw(Canvas& canvas) {
    const auto drawLamp = [&](Signal own, float y, Color color) {
        if (signal == own) {
            canvas.setAlpha(0.25F);
            fillCircle(canvas, {0, y}, 17, color);
            canvas.setAlpha(1);
        }
        fillCircle(canvas, {0, y}, 8, signal == own ? color : palette::night);
    };
    fillPolygon(canvas, shapes::rectangle(26, 66), {}, palette::slate);
    drawLamp(Signal::Red, -20, palette::coral);
    drawLamp(Signal::Yellow, 0, palette::sun);
    drawLamp(Signal::Green, 20, palette::mint);
}

std::vector<Vector2> placeLights(int count, Vector2 center, float radius) {
    std::vector<Vector2> places;
    for (int index = 0; index < count; ++index) {
        const float angle = -pi / 2 + 2 * pi * index / count;
        places.emplace_back(center + Vector2::fromPolar(angle, radius));
    }
    return places;
}

}  // namespace traffic_lights
