#include "engine/core/transform.hpp"

namespace engine {

Vector2 Transform::apply(Vector2 localPoint) const {
    const Vector2 stretched{localPoint.x * scale.x, localPoint.y * scale.y};
    return stretched.rotated(rotation) + position;
}

void Transform::applyToCanvas(Canvas& canvas) const {
    // The canvas applies the last of these to a point first.
    canvas.translate(position.x, position.y);
    canvas.rotate(rotation);
    canvas.scale(scale.x, scale.y);
}

Matrix Transform::matrix() const {
    const Vector2 right = Vector2::fromPolar(rotation);
    const Vector2 down{-right.y, right.x};
    return {.xAxis = right * scale.x, .yAxis = down * scale.y, .origin = position};
}

Transform Transform::fromMatrix(const Matrix& matrix) {
    const float angle = matrix.xAxis.angle();
    const Vector2 unturnedYAxis = matrix.yAxis.rotated(-angle);
    return {.position = matrix.origin,
            .rotation = angle,
            .scale = {matrix.xAxis.magnitude(), unturnedYAxis.y}};
}

}  // namespace engine
