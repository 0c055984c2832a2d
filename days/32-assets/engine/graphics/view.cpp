#include "engine/graphics/view.hpp"

#include <algorithm>

#include "engine/core/transform.hpp"

namespace engine {

void View::applyToCanvas(Canvas& canvas) const {
    canvas.translate(size.x / 2, size.y / 2);
    canvas.scale(zoom, zoom);
    canvas.rotate(-rotation);
    canvas.translate(-center.x, -center.y);
}

Vector2 View::centerWithin(const Bounds& world) const {
    const Vector2 reach = size / (2 * zoom);
    const auto confine = [](float wanted, float low, float high) {
        return low <= high ? std::clamp(wanted, low, high) : (low + high) / 2;
    };
    return {confine(center.x, world.min.x + reach.x, world.max.x - reach.x),
            confine(center.y, world.min.y + reach.y, world.max.y - reach.y)};
}

Matrix View::matrix() const {
    const Transform ontoScreen{.position = size / 2, .rotation = -rotation, .scale = {zoom, zoom}};
    return ontoScreen.matrix() * Matrix{.origin = -center};
}

}  // namespace engine
