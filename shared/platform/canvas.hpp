#pragma once

#include <span>
#include <string_view>

#include "platform/color.hpp"
#include "platform/geometry.hpp"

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
};

}  // namespace platform
