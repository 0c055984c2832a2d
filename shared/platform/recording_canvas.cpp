#include "platform/recording_canvas.hpp"

#include "platform/text.hpp"

namespace platform {

RecordingCanvas::RecordingCanvas(Size size) {
    reset(size);
}

void RecordingCanvas::reset(Size size) {
    marks_.clear();
    beginFrame(size);
}

const std::vector<Mark>& RecordingCanvas::marks() const {
    return marks_;
}

Mark& RecordingCanvas::addMark(Mark::Kind kind, Color color, std::span<const Point> points) {
    return marks_.emplace_back(Mark{.kind = kind,
                                    .color = color,
                                    .points = {points.begin(), points.end()},
                                    .clipMin = clip().min,
                                    .clipMax = clip().max});
}

void RecordingCanvas::paintClear(Color color) {
    const auto [min, max] = clip();
    addMark(Mark::Kind::Clear, color, Corners{min, {max.x, min.y}, max, {min.x, max.y}});
}

void RecordingCanvas::paintFill(const Path& path, Color color) {
    for (const Path::Part& part : path.parts()) {
        if (part.count >= 3) {
            addMark(Mark::Kind::Fill, color, path.pointsOf(part)).isClosed = true;
        }
    }
}

void RecordingCanvas::paintStroke(const Path& path, Color color, float width) {
    for (const Path::Part& part : path.parts()) {
        if (part.count >= 2) {
            Mark& mark = addMark(Mark::Kind::Stroke, color, path.pointsOf(part));
            mark.isClosed = part.isClosed;
            mark.lineWidth = width;
        }
    }
}

void RecordingCanvas::paintLine(std::string_view line, const Affine& placement, Color color) {
    const float width = lineWidthInFontSizes(line);
    Mark& mark = addMark(Mark::Kind::Text, color,
                         Corners{placement.apply({0, 0}), placement.apply({width, 0}),
                                 placement.apply({width, 1}), placement.apply({0, 1})});
    mark.text = line;
    mark.fontSize = placement.scaleY();
}

float RecordingCanvas::lineWidthInFontSizes(std::string_view line) {
    constexpr float characterWidth = 0.6F;
    float characters = 0;
    for (; !line.empty(); ++characters) {
        takeCharacter(line);
    }
    return characters * characterWidth;
}

void RecordingCanvas::paintImage(const Image& image, Rectangle source, const Corners& corners,
                                 Color tint) {
    Mark& mark = addMark(Mark::Kind::Image, tint, corners);
    mark.image = image;
    mark.source = source;
}

}  // namespace platform
