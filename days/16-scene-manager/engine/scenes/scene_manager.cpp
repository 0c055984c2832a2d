#include "engine/scenes/scene_manager.hpp"

#include <utility>

namespace engine {

void SceneManager::begin(const SceneFactory& firstScene) {
    current_ = open(firstScene);
}

void SceneManager::request(SceneFactory scene) {
    next_ = std::move(scene);
}

void SceneManager::applyChanges() {
    switchScene();
}

std::unique_ptr<Scene> SceneManager::open(const SceneFactory& factory) {
    std::unique_ptr<Scene> scene = factory();
    scene->join(context_);
    return scene;
}

void SceneManager::switchScene() {
    if (!next_) {
        return;
    }
    const SceneFactory factory = std::exchange(next_, nullptr);
    current_->close();
    current_ = open(factory);
}

}  // namespace engine
