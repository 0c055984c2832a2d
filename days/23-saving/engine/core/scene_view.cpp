// How a scene is seen: through which camera, and what is in front of what.
#include "engine/core/context.hpp"
#include "engine/core/scene.hpp"

namespace engine {

void Scene::noteCamera(Camera& camera) {
    std::erase_if(cameras_, [](const Ref<Camera>& known) { return !known; });
    cameras_.insert(cameras_.begin(), camera);
}

Ref<Camera> Scene::camera() const {
    for (const Ref<Camera>& candidate : cameras_) {
        if (candidate && candidate->isRunning()) {
            return candidate;
        }
    }
    return {};
}

View Scene::view() const {
    const Ref<Camera> current = camera();
    return current ? current->view() : View{.center = screenSize() / 2, .size = screenSize()};
}

const DrawOrder& Scene::arrange(bool isForMouse) {
    forgetWorldMatrices();
    // Invisible colliders can be very many, and only the mouse needs them sorted.
    drawOrder_.sort(isForMouse ? callLists().drawnOrCovering : callLists().drawn,
                    context().properties.drawLayers);
    return drawOrder_;
}

Ref<GameObject> Scene::raycast(Vector2 screenPoint) {
    const auto topmost = [](const std::vector<GameObject*>& objects, Vector2 point) {
        for (auto object = objects.rbegin(); object != objects.rend(); ++object) {
            bool isHit = false;
            (*object)->notify([&](Component& part) { isHit = isHit || part.covers(point); });
            if (isHit) {
                return Ref<GameObject>(*object);
            }
        }
        return Ref<GameObject>();
    };
    const DrawOrder& order = arrange(true);
    const Ref<GameObject> onUi = topmost(order.ui(), screenPoint);
    return onUi ? onUi : topmost(order.world(), screenToWorld(screenPoint));
}

}  // namespace engine
