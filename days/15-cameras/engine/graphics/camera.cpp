#include "engine/graphics/camera.hpp"

#include "engine/core/scene.hpp"

namespace engine {

void Camera::start() {
    scene().noteCamera(*this);
}

View Camera::view() const {
    const Transform& pose = transform();
    return {.center = pose.position, .zoom = zoom, .rotation = pose.rotation, .size = screenSize()};
}

}  // namespace engine
