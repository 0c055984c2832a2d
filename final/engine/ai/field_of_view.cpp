#include "engine/ai/field_of_view.hpp"

#include <cmath>

namespace engine {

bool FieldOfView::canSee(Vector2 point) const {
    const std::optional<Matrix> toLocal = gameObject().worldMatrix().inverse();
    if (!toLocal) {
        return false;
    }
    const Vector2 local = toLocal->apply(point);
    return local.magnitude() <= range && std::abs(local.angle()) <= angle / 2;
}

void FieldOfView::draw(Canvas& canvas) {
    fillSlice(canvas, {}, range, -angle / 2, angle / 2, color);
}

}  // namespace engine
