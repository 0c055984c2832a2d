#include "engine/graphics/drawing.hpp"

namespace engine {

void tracePolygon(Canvas& canvas, std::span<const Vector2> points, Vector2 offset) {
    canvas.beginPath();
    if (points.empty()) {
        return;
    }
    canvas.moveTo(points.front().x + offset.x, points.front().y + offset.y);
    for (const Vector2& point : points.subspan(1)) {
        canvas.lineTo(point.x + offset.x, point.y + offset.y);
    }
    canvas.closePath();
}

void fillPolygon(Canvas& canvas, std::span<const Vector2> points, Vector2 position, Color color) {
    tracePolygon(canvas, points, position);
    canvas.setFillColor(color);
    canvas.fill();
}

void strokePolygon(Canvas& canvas, std::span<const Vector2> points, Vector2 position, Color color,
                   float lineWidth) {
    tracePolygon(canvas, points, position);
    canvas.setStrokeColor(color);
    canvas.setLineWidth(lineWidth);
    canvas.stroke();
}

void fillSlice(Canvas& canvas, Vector2 center, float radius, float startAngle, float endAngle,
               Color color) {
    canvas.beginPath();
    canvas.moveTo(center.x, center.y);
    canvas.arc(center.x, center.y, radius, startAngle, endAngle);
    canvas.setFillColor(color);
    canvas.fill();
}

void fillCircle(Canvas& canvas, Vector2 center, float radius, Color color) {
    canvas.beginPath();
    canvas.arc(center.x, center.y, radius, 0, 2 * pi);
    canvas.setFillColor(color);
    canvas.fill();
}

void drawLabel(Canvas& canvas, std::string_view text, Vector2 center, float fontSize, Color color) {
    canvas.setFontSize(fontSize);
    canvas.setTextAlign(TextAlign::Center);
    canvas.setTextBaseline(TextBaseline::Middle);
    canvas.setFillColor(color);
    canvas.fillText(text, center.x, center.y);
}

}  // namespace engine
