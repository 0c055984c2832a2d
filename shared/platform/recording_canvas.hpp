#pragma once

#include <string>
#include <vector>

#include "platform/canvas.hpp"

namespace platform {

// One thing that was drawn, as it landed in the window: every transform has been applied.
struct Mark {
    enum class Kind { Clear, Fill, Stroke, Text, Image };

    Kind kind = Kind::Fill;
    Color color{};  // with the canvas's alpha multiplied in
    // The outline, with curves flattened. For text and images, the corners of the box, starting
    // at its own top left and going on to its top right.
    std::vector<Point> points{};
    bool isClosed = false;  // whether a stroke returns to its start
    float lineWidth = 0;
    std::string text{};  // one line, whose box is one font size tall
    float fontSize = 0;
    Point clipMin{};
    Point clipMax{};
    Image image{};       // for an image, whose tint is `color`
    Rectangle source{};  // the pixels of `image` that were drawn
};

// A canvas that keeps a list of what was drawn. It needs no window, and no font: each character
// counts as 0.6 font sizes wide. A path with several parts leaves a mark for each, and so does
// text with several lines. What cannot be seen (alpha 0, empty text) leaves none.
class RecordingCanvas : public Canvas {
public:
    explicit RecordingCanvas(Size size = {800, 600});

    // Forgets the marks and the state, as at the start of a frame.
    void reset(Size size);

    // In the order drawn, so later marks are on top.
    const std::vector<Mark>& marks() const;

private:
    Mark& addMark(Mark::Kind kind, Color color, std::span<const Point> points);

    void paintClear(Color color) override;
    void paintFill(const Path& path, Color color) override;
    void paintStroke(const Path& path, Color color, float width) override;
    void paintLine(std::string_view line, const Affine& placement, Color color) override;
    float lineWidthInFontSizes(std::string_view line) override;
    void paintImage(const Image& image, Rectangle source, const Corners& corners,
                    Color tint) override;

    std::vector<Mark> marks_{};
};

}  // namespace platform
