#include "platform/path.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace platform {
namespace {

// How far a line may stray from the curve that it stands for.
constexpr float flatness = 0.08F;

int pieceCount(float ideal) {
    constexpr float most = 512;
    return ideal > 1 ? static_cast<int>(std::ceil(std::min(ideal, most))) : 1;
}

Point partWay(Point from, Point to, float fraction) {
    return {from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

float bend(Point first, Point middle, Point last) {
    return std::hypot(first.x - 2 * middle.x + last.x, first.y - 2 * middle.y + last.y);
}

}  // namespace

void Path::clear() {
    points_.clear();
    parts_.clear();
    isFinite_ = true;
}

void Path::moveTo(Point point) {
    isFinite_ = isFinite_ && isFinite(point);
    parts_.push_back({.first = points_.size(), .count = 1});
    points_.push_back(point);
}

void Path::lineTo(Point point) {
    if (parts_.empty()) {
        moveTo(point);
        return;
    }
    if (parts_.back().isClosed) {
        moveTo(pen(point));
    }
    isFinite_ = isFinite_ && isFinite(point);
    points_.push_back(point);
    ++parts_.back().count;
}

void Path::curveTo(Point control1, Point control2, Point end) {
    const Point start = pen(control1);
    if (parts_.empty()) {
        moveTo(start);
    }
    // Wang's bound on the number of even steps that keep a cubic within a tolerance.
    const float sharpest = std::max(bend(start, control1, control2), bend(control1, control2, end));
    const int pieces = pieceCount(std::sqrt(0.75F * sharpest / flatness));
    for (int piece = 1; piece < pieces; ++piece) {
        const float t = static_cast<float>(piece) / static_cast<float>(pieces);
        const Point middle = partWay(control1, control2, t);
        lineTo(partWay(partWay(partWay(start, control1, t), middle, t),
                       partWay(middle, partWay(control2, end, t), t), t));
    }
    lineTo(end);
    isFinite_ = isFinite_ && isFinite(control1) && isFinite(control2);
}

void Path::quadraticTo(Point control, Point end) {
    constexpr float twoThirds = 2.0F / 3;
    curveTo(partWay(pen(control), control, twoThirds), partWay(end, control, twoThirds), end);
}

void Path::arc(const Affine& circle, float start, float sweep) {
    // A chord across an angle s strays from its circle by about radius * s * s / 8.
    const float radius = std::max(circle.scaleX(), circle.scaleY());
    const float quarterTurns = std::abs(sweep) * 2 / std::numbers::pi_v<float>;
    const int wanted = pieceCount(std::abs(sweep) * std::sqrt(radius / (8 * flatness)));
    // The same number in each quarter, so that a circle is symmetrical and reaches its radius.
    const int quarters = pieceCount(quarterTurns - 0.001F);
    const int pieces = (wanted + quarters - 1) / quarters * quarters;
    for (int piece = 0; piece <= pieces; ++piece) {
        const float angle = start + sweep * static_cast<float>(piece) / static_cast<float>(pieces);
        lineTo(circle.apply({std::cos(angle), std::sin(angle)}));
    }
}

void Path::close() {
    if (!parts_.empty()) {
        parts_.back().isClosed = true;
    }
}

Point Path::pen(Point fallback) const {
    if (parts_.empty()) {
        return fallback;
    }
    return parts_.back().isClosed ? points_[parts_.back().first] : points_.back();
}

}  // namespace platform
