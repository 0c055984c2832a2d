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

const DrawOrder& Scene::arrange() {
    drawOrder_.sort(objects_, context().properties.drawLayers);
    return drawOrder_;
}

}  // namespace engine
