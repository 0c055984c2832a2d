#include "view.hpp"

#include <array>
#include <cmath>
#include <string>

namespace bouncing_triangle {
namespace {

std::string toText(Vector2 vector) {
    return "(" + std::to_string(std::lround(vector.x)) + ", " +
           std::to_string(std::lround(vector.y)) + ")";
}

void drawTrail(Canvas& canvas, const Model& model, Color color) {
    for (std::size_t index = 0; index < model.trail.size(); index += 5) {
        const float freshness = (index + 1.0F) / model.trail.size();
        canvas.setAlpha(0.7F * freshness);
        strokePolygon(canvas, shapes::triangle(Model::radius * freshness), model.trail[index],
                      color, 2);
    }
    canvas.setAlpha(1);
}

// A line to where it would be in a third of a second.
void drawVelocity(Canvas& canvas, const Mover& mover) {
    const Vector2 ahead = mover.position + mover.velocity / 3;
    strokePolygon(canvas, std::array{mover.position, ahead}, {}, palette::paper, 2);
    fillCircle(canvas, ahead, 5, palette::paper);
}

void drawNumbers(Canvas& canvas, const Model& model) {
    canvas.setFillColor(palette::mist);
    canvas.setFontSize(18);
    canvas.fillText("position " + toText(model.triangle.position), 20, 34);
    canvas.fillText("velocity " + toText(model.triangle.velocity), 20, 58);
    canvas.fillText("bounces " + std::to_string(model.bounces), 20, 82);
}

}  // namespace

void drawModel(Canvas& canvas, const Model& model) {
    const std::array colors{palette::sky, palette::coral, palette::mint, palette::sun};
    const Color color = colors[model.bounces % colors.size()];
    canvas.clear(palette::night);
    drawTrail(canvas, model, color);
    drawVelocity(canvas, model.triangle);
    fillPolygon(canvas, shapes::triangle(Model::radius), model.triangle.position, color);
    drawNumbers(canvas, model);
}

}  // namespace bouncing_triangle
