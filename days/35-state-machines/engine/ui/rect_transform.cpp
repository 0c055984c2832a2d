#include "engine/ui/rect_transform.hpp"

#include "engine/core/game_object.hpp"

namespace engine {

Anchors Anchors::at(Vector2 anchor, Vector2 offset, Vector2 size) {
    const Vector2 topLeft = offset - size.scaled(anchor);
    return {.anchorMin = anchor,
            .anchorMax = anchor,
            .offsetMin = topLeft,
            .offsetMax = topLeft + size,
            .pivot = anchor};
}

Anchors Anchors::stretched(float inset) {
    return {.anchorMax = {1, 1}, .offsetMin = {inset, inset}, .offsetMax = {-inset, -inset}};
}

Bounds Anchors::within(const Bounds& outer) const {
    return {.min = outer.min + outer.size().scaled(anchorMin) + offsetMin,
            .max = outer.min + outer.size().scaled(anchorMax) + offsetMax};
}

Bounds RectTransform::rectangle() const {
    const GameObject* parent = gameObject().parent();
    const Ref<RectTransform> outer =
        parent != nullptr ? parent->getComponent<RectTransform>() : Ref<RectTransform>();
    return within(outer ? outer->localRectangle() : Bounds{.max = screenSize()});
}

Bounds RectTransform::localRectangle() const {
    const Vector2 size = rectangle().size();
    return {.min = -size.scaled(pivot), .max = size - size.scaled(pivot)};
}

void RectTransform::place() {
    const Bounds area = rectangle();
    transform().position = area.min + area.size().scaled(pivot);
}

}  // namespace engine
