#include "engine/graphics/polygon.hpp"

namespace engine {

void Polygon::draw(Canvas& canvas) {
    tracePolygon(canvas, points);
    canvas.setFillColor(fill);
    canvas.fill();
    canvas.setStrokeColor(stroke);
    canvas.setLineWidth(lineWidth);
    canvas.stroke();
}

}  // namespace engine
