#include "engine/math/matrix.hpp"

namespace engine {

Vector2 Matrix::apply(Vector2 point) const {
    return applyToDirection(point) + origin;
}

Matrix Matrix::operator*(const Matrix& inner) const {
    return {.xAxis = applyToDirection(inner.xAxis),
            .yAxis = applyToDirection(inner.yAxis),
            .origin = apply(inner.origin)};
}

std::optional<Matrix> Matrix::inverse() const {
    const float area = determinant();
    if (area == 0) {
        return std::nullopt;
    }
    Matrix back{.xAxis = Vector2{yAxis.y, -xAxis.y} / area,
                .yAxis = Vector2{-yAxis.x, xAxis.x} / area};
    back.origin = -back.applyToDirection(origin);
    return back;
}

}  // namespace engine
