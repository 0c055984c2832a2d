#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "platform/affine.hpp"
#include "platform/color.hpp"
#include "platform/geometry.hpp"
#include "platform/image.hpp"
#include "platform/path.hpp"

namespace platform {

enum class TextAlign { Left, Center, Right };
enum class TextBaseline { Top, Middle, Alphabetic, Bottom };

// One of the many squares that `fillSquares` draws.
struct Square {
    Point center{};
    float side = 0;
    Color color{};
};

// A surface to draw on, in the manner of a browser's 2D canvas. The origin is the top left, y is
// down, and angles are radians, clockwise. Anything with a NaN or infinite coordinate is skipped.
// Each frame starts with white fill and stroke, lines 1 wide, and 16-unit text on its baseline.
class Canvas {
public:
    virtual ~Canvas() = default;

    // On a high-DPI screen one unit covers several pixels.
    Size size() const;

    // Paints everything inside the clip, whatever the transform.
    void clear(Color color);

    // `save` remembers the transform, clip and style, and `restore` goes back to them.
    void save();
    void restore();

    // Each applies to what is drawn afterwards, inside the transforms that came before it.
    void translate(float x, float y);
    void rotate(float radians);
    void scale(float x, float y);
    // Takes (x, y) to (a x + c y + e, b x + d y + f).
    void transform(float a, float b, float c, float d, float e, float f);

    // Narrows drawing to the upright box around this rectangle, as transformed.
    void clipRect(float x, float y, float width, float height);

    void setFillColor(Color color);
    void setStrokeColor(Color color);
    void setLineWidth(float width);
    void setAlpha(float alpha);  // 0 to 1; multiplies every colour's own alpha
    float alpha() const;
    void setFontSize(float size);
    void setTextAlign(TextAlign align);
    void setTextBaseline(TextBaseline baseline);

    // A path is built up, then filled or stroked. It may be concave.
    void beginPath();
    void moveTo(float x, float y);
    void lineTo(float x, float y);
    void arc(float x, float y, float radius, float startAngle, float endAngle,
             bool counterclockwise = false);
    void quadraticCurveTo(float controlX, float controlY, float x, float y);
    void bezierCurveTo(float control1X, float control1Y, float control2X, float control2Y, float x,
                       float y);
    void closePath();
    void fill();
    void stroke();

    // These leave the path alone.
    void fillRect(float x, float y, float width, float height);
    void strokeRect(float x, float y, float width, float height);
    void fillSquares(std::span<const Square> squares);

    // Draws UTF-8 text in the fill colour. A newline starts another line, `lineHeight` font sizes
    // further down, and the baseline setting places the whole block.
    void fillText(std::string_view text, float x, float y);
    Size measureText(std::string_view text);
    static constexpr float lineHeight = 1.25F;

    // Stretches the `source` pixels of an image over `target`, with their colours multiplied by
    // `tint`. No pixel from outside `source` ever shows. To flip an image, `scale` by -1.
    void drawImage(const Image& image, Rectangle source, Rectangle target,
                   Color tint = {255, 255, 255});

    // Hands an image to the graphics card now, so that the frame which first draws it is not late.
    virtual void upload(const Image& /*image*/) {}

protected:
    // The rest is for the classes that put the drawing somewhere. What they are handed is finite,
    // not transparent, and in the window's units.
    using Corners = std::array<Point, 4>;  // clockwise from the shape's own top left

    struct Clip {
        Point min{};
        Point max{};

        bool operator==(const Clip&) const = default;
    };

    // How far below the top of a line its baseline is, in font sizes.
    static constexpr float ascent = 0.8F;

    void beginFrame(Size size);
    const Clip& clip() const { return state_.clip; }

    virtual void paintClear(Color color) = 0;
    virtual void paintFill(const Path& path, Color color) = 0;
    virtual void paintStroke(const Path& path, Color color, float width) = 0;
    // `placement` takes the top left of the line to the window, in units of one font size.
    virtual void paintLine(std::string_view line, const Affine& placement, Color color) = 0;
    virtual float lineWidthInFontSizes(std::string_view line) = 0;
    virtual void paintImage(const Image& image, Rectangle source, const Corners& corners,
                            Color tint) = 0;
    // The squares are as given to `fillSquares`. Unless overridden, each is filled as a rectangle.
    virtual void paintSquares(std::span<const Square> squares, const Affine& toWindow);

    Color faded(Color color) const {
        color.alpha = static_cast<std::uint8_t>(state_.alpha * color.alpha + 0.501F);
        return color;
    }

private:
    struct State {
        Affine toWindow{};
        Clip clip{};
        Color fillColor{255, 255, 255};
        Color strokeColor{255, 255, 255};
        float lineWidth = 1;
        float alpha = 1;
        float fontSize = 16;
        TextAlign textAlign = TextAlign::Left;
        TextBaseline textBaseline = TextBaseline::Alphabetic;
    };

    const Path& pathAround(Rectangle rectangle);
    void fillPath(const Path& path, Color color);
    void strokePath(const Path& path);

    Size size_{};
    State state_{};
    std::vector<State> saved_{};
    Path path_{};
    Path rectangle_{};  // kept so that drawing a rectangle allocates nothing
};

}  // namespace platform
