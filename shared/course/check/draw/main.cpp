// Usage: draw-marks FILE.png...
// Reads a JSON array of what recording canvases saw, and paints each into the next file.
#include <iostream>

#include "harness/runner/marks_json.hpp"
#include "platform/image_file.hpp"
#include "platform/mesh/rasterizer.hpp"
#include "platform/sdl/mesh_canvas.hpp"

namespace {

using platform::Canvas;
using platform::Mark;
using platform::Point;

void traceOutline(const Mark& mark, Canvas& canvas) {
    canvas.beginPath();
    canvas.moveTo(mark.points.front().x, mark.points.front().y);
    for (const Point point : std::span(mark.points).subspan(1)) {
        canvas.lineTo(point.x, point.y);
    }
    if (mark.isClosed || mark.kind != Mark::Kind::Stroke) {
        canvas.closePath();
    }
}

// Stretches the text over its box, whose corners hold its rotation and scale.
void paintText(const Mark& mark, Canvas& canvas) {
    constexpr float size = 32;
    canvas.setFontSize(size);
    canvas.setTextBaseline(platform::TextBaseline::Top);
    const float width = canvas.measureText(mark.text).width;
    const Point origin = mark.points[0];
    const Point right = mark.points[1];
    const Point below = mark.points[3];
    canvas.transform((right.x - origin.x) / width, (right.y - origin.y) / width,
                     (below.x - origin.x) / size, (below.y - origin.y) / size, origin.x, origin.y);
    canvas.fillText(mark.text, 0, 0);
}

// An image is shown as its outline, with the part of it that was drawn written at its first corner.
void paintImage(const Mark& mark, Canvas& canvas) {
    traceOutline(mark, canvas);
    canvas.stroke();
    canvas.setFontSize(12);
    canvas.fillText(nlohmann::json({mark.source.x, mark.source.y}).dump(), mark.points[0].x,
                    mark.points[0].y - 4);
}

void paintMark(const Mark& mark, Canvas& canvas) {
    canvas.save();
    canvas.clipRect(mark.clipMin.x, mark.clipMin.y, mark.clipMax.x - mark.clipMin.x,
                    mark.clipMax.y - mark.clipMin.y);
    canvas.setFillColor(mark.color);
    canvas.setStrokeColor(mark.color);
    if (mark.kind == Mark::Kind::Clear) {
        canvas.clear(mark.color);
    } else if (mark.kind == Mark::Kind::Text) {
        paintText(mark, canvas);
    } else if (mark.kind == Mark::Kind::Image) {
        paintImage(mark, canvas);
    } else if (!mark.points.empty()) {
        canvas.setLineWidth(mark.lineWidth);
        traceOutline(mark, canvas);
        mark.kind == Mark::Kind::Fill ? canvas.fill() : canvas.stroke();
    }
    canvas.restore();
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const auto pictures = nlohmann::json::parse(std::cin);
        platform::MeshCanvas canvas;
        for (int index = 1; index < argc; ++index) {
            const nlohmann::json& picture = pictures.at(index - 1);
            canvas.begin(picture.at("size"));
            for (const nlohmann::json& mark : picture.at("marks")) {
                paintMark(mark, canvas);
            }
            platform::savePng(platform::rasterize(canvas.drawList()), argv[index]);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
