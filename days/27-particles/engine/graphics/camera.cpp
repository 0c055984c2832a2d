#include "engine/graphics/camera.hpp"

#include "engine/core/scene.hpp"

namespace engine {

void Camera::start() {
    scene().noteCamera(*this);
}

View Camera::view() const {
    const GameObject& object = gameObject();
    const Transform pose =
        object.parent() != nullptr ? Transform::fromMatrix(object.worldMatrix()) : transform();
    return {.center = pose.position + offset,
            .zoom = zoom,
            .rotation = pose.rotation,
            .size = screenSize()};
}

}  // namespace engine
