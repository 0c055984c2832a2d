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

}  // namespace engine
