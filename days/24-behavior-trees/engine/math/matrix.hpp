#pragma once

#include <optional>

#include "engine/vector2.hpp"
#include "platform/canvas.hpp"

namespace engine {

// A way from one space into another: any mix of moving, turning, stretching and shearing. Its
// three columns say where the first space's axes and origin end up. By default nothing moves.
struct Matrix {
    Vector2 xAxis{1, 0};
    Vector2 yAxis{0, 1};
    Vector2 origin{};

    // Where a point ends up.
    Vector2 apply(Vector2 point) const;

    // Where a step ends up. A step has no place, so the origin plays no part.
    Vector2 applyToDirection(Vector2 direction) const {
        return xAxis * direction.x + yAxis * direction.y;
    }

    // The matrix that applies `inner` first, and then this one.
    Matrix operator*(const Matrix& inner) const;

    // How many times larger it makes areas; negative if it mirrors.
    float determinant() const { return xAxis.x * yAxis.y - xAxis.y * yAxis.x; }

    // The way back. There is none if the determinant is 0, for then many points share one place.
    std::optional<Matrix> inverse() const;

    void applyToCanvas(platform::Canvas& canvas) const {
        canvas.transform(xAxis.x, xAxis.y, yAxis.x, yAxis.y, origin.x, origin.y);
    }
};

}  // namespace engine
