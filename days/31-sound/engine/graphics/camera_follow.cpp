#include "engine/graphics/camera_follow.hpp"

#include <cmath>

#include "engine/graphics/camera.hpp"
#include "engine/time/time.hpp"

namespace engine {

void CameraFollow::lateUpdate() {
    View view = gameObject().getComponent<Camera>()->view();
    view.center = gameObject().worldPosition();  // without any shake
    if (target) {
        const Vector2 goal = target->worldPosition();
        view.center = smoothTowards(view.center, goal, halfLife, time().deltaTime);
    }
    gameObject().setWorldPosition(bounds ? view.centerWithin(*bounds) : view.center);
}

Vector2 smoothTowards(Vector2 from, Vector2 target, float halfLife, float seconds) {
    if (halfLife <= 0) {
        return target;
    }
    return target + (from - target) * std::pow(0.5F, seconds / halfLife);
}

}  // namespace engine
