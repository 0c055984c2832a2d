#include "platform/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace platform {

Size Canvas::size() const {
    return size_;
}

void Canvas::beginFrame(Size size) {
    size_ = size;
    state_ = {.clip = {.max = {size.width, size.height}}};
    saved_.clear();
    path_.clear();
}

void Canvas::save() {
    saved_.push_back(state_);
}

void Canvas::restore() {
    if (!saved_.empty()) {
        state_ = saved_.back();
        saved_.pop_back();
    }
}

void Canvas::translate(float x, float y) {
    transform(1, 0, 0, 1, x, y);
}

void Canvas::rotate(float radians) {
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    transform(cosine, sine, -sine, cosine, 0, 0);
}

void Canvas::scale(float x, float y) {
    transform(x, 0, 0, y, 0, 0);
}

void Canvas::transform(float a, float b, float c, float d, float e, float f) {
    state_.toWindow = state_.toWindow * Affine{a, b, c, d, e, f};
}

void Canvas::clipRect(float x, float y, float width, float height) {
    const Corners corners = state_.toWindow.cornersOf({x, y, width, height});
    if (!std::ranges::all_of(corners, isFinite)) {
        return;
    }
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    const auto inside = [old = state_.clip](float pointX, float pointY) {
        return Point{std::clamp(pointX, old.min.x, old.max.x),
                     std::clamp(pointY, old.min.y, old.max.y)};
    };
    state_.clip = {inside(left.x, top.y), inside(right.x, bottom.y)};
}

void Canvas::setFillColor(Color color) {
    state_.fillColor = color;
}

void Canvas::setStrokeColor(Color color) {
    state_.strokeColor = color;
}

void Canvas::setLineWidth(float width) {
    state_.lineWidth = width;
}

void Canvas::setAlpha(float alpha) {
    state_.alpha = alpha > 0 ? std::min(alpha, 1.0F) : 0;
}

float Canvas::alpha() const {
    return state_.alpha;
}

void Canvas::setFontSize(float size) {
    state_.fontSize = size;
}

void Canvas::setTextAlign(TextAlign align) {
    state_.textAlign = align;
}

void Canvas::setTextBaseline(TextBaseline baseline) {
    state_.textBaseline = baseline;
}

}  // namespace platform
