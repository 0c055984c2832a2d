#include <algorithm>
#include <cmath>
#include <numbers>

#include "platform/canvas.hpp"

namespace platform {
namespace {

// How far an arc turns going clockwise: at most once round, and never backwards.
float clockwiseSweep(float from, float to) {
    constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
    const float sweep = to - from;
    if (sweep >= 0) {
        return std::min(sweep, fullTurn);
    }
    return fullTurn - std::fmod(-sweep, fullTurn);
}

}  // namespace

void Canvas::clear(Color color) {
    if (color.alpha > 0) {
        paintClear(color);
    }
}

void Canvas::beginPath() {
    path_.clear();
}

void Canvas::moveTo(float x, float y) {
    path_.moveTo(state_.toWindow.apply({x, y}));
}

void Canvas::lineTo(float x, float y) {
    path_.lineTo(state_.toWindow.apply({x, y}));
}

void Canvas::arc(float x, float y, float radius, float startAngle, float endAngle,
                 bool counterclockwise) {
    const float sweep = counterclockwise ? -clockwiseSweep(endAngle, startAngle)
                                         : clockwiseSweep(startAngle, endAngle);
    path_.arc(state_.toWindow * Affine{radius, 0, 0, radius, x, y}, startAngle, sweep);
}

void Canvas::quadraticCurveTo(float controlX, float controlY, float x, float y) {
    path_.quadraticTo(state_.toWindow.apply({controlX, controlY}), state_.toWindow.apply({x, y}));
}

void Canvas::bezierCurveTo(float control1X, float control1Y, float control2X, float control2Y,
                           float x, float y) {
    path_.curveTo(state_.toWindow.apply({control1X, control1Y}),
                  state_.toWindow.apply({control2X, control2Y}), state_.toWindow.apply({x, y}));
}

void Canvas::closePath() {
    path_.close();
}

void Canvas::fill() {
    fillPath(path_, state_.fillColor);
}

void Canvas::stroke() {
    strokePath(path_);
}

void Canvas::fillRect(float x, float y, float width, float height) {
    fillPath(pathAround({x, y, width, height}), state_.fillColor);
}

void Canvas::strokeRect(float x, float y, float width, float height) {
    strokePath(pathAround({x, y, width, height}));
}

void Canvas::fillSquares(std::span<const Square> squares) {
    paintSquares(squares, state_.toWindow);
}

void Canvas::paintSquares(std::span<const Square> squares, const Affine& /*toWindow*/) {
    for (const auto& [center, side, color] : squares) {
        fillPath(pathAround({center.x - side / 2, center.y - side / 2, side, side}), color);
    }
}

void Canvas::drawImage(const Image& image, Rectangle source, Rectangle target, Color tint) {
    const Corners corners = state_.toWindow.cornersOf(target);
    const Color color = faded(tint);
    const bool hasPixels = image && source.width > 0 && source.height > 0 &&
                           isFinite({source.x + source.width, source.y + source.height});
    if (hasPixels && color.alpha > 0 && isFinite(corners[0]) && isFinite(corners[2])) {
        paintImage(image, source, corners, color);
    }
}

const Path& Canvas::pathAround(Rectangle rectangle) {
    rectangle_.clear();
    for (const Point corner : state_.toWindow.cornersOf(rectangle)) {
        rectangle_.lineTo(corner);
    }
    rectangle_.close();
    return rectangle_;
}

void Canvas::fillPath(const Path& path, Color color) {
    color = faded(color);
    if (color.alpha > 0 && path.isDrawable()) {
        paintFill(path, color);
    }
}

void Canvas::strokePath(const Path& path) {
    const Color color = faded(state_.strokeColor);
    const float width = state_.lineWidth * state_.toWindow.meanScale();
    if (color.alpha > 0 && width > 0 && std::isfinite(width) && path.isDrawable()) {
        paintStroke(path, color, width);
    }
}

}  // namespace platform
