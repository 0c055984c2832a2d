#pragma once

#include <array>

#include "platform/geometry.hpp"

namespace platform {

// The map that takes (x, y) to (a x + c y + e, b x + d y + f).
struct Affine {
    float a = 1;
    float b = 0;
    float c = 0;
    float d = 1;
    float e = 0;
    float f = 0;

    Point apply(Point point) const {
        return {a * point.x + c * point.y + e, b * point.x + d * point.y + f};
    }

    // Where a rectangle's corners go, clockwise from its own top left.
    std::array<Point, 4> cornersOf(Rectangle rectangle) const {
        const auto [x, y, width, height] = rectangle;
        return {apply({x, y}), apply({x + width, y}), apply({x + width, y + height}),
                apply({x, y + height})};
    }

    // The map that applies `inner` first, and then this one.
    Affine operator*(const Affine& inner) const {
        const Point origin = apply({inner.e, inner.f});
        return {a * inner.a + c * inner.b,
                b * inner.a + d * inner.b,
                a * inner.c + c * inner.d,
                b * inner.c + d * inner.d,
                origin.x,
                origin.y};
    }

    // How many times longer it makes each axis, and the geometric mean over all directions.
    float scaleX() const;
    float scaleY() const;
    float meanScale() const;
};

// False if either coordinate is NaN or infinite, for then multiplying by zero gives NaN.
inline bool isFinite(Point point) {
    return point.x * 0 + point.y * 0 == 0;
}

}  // namespace platform
