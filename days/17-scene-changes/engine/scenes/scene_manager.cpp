#include "engine/scenes/scene_manager.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "engine/core/context.hpp"

namespace engine {

void SceneManager::begin(const SceneFactory& firstScene) {
    current_ = open(firstScene);
    currentFactory_ = firstScene;
    listScenes();
}

void SceneManager::request(SceneFactory scene) {
    next_ = std::move(scene);
    afterFade_ = nullptr;
    toAdd_.clear();
}

void SceneManager::requestFade(SceneFactory scene, float seconds) {
    if (!afterFade_) {
        afterFade_ = std::move(scene);
        fade_.begin(seconds);
    }
}

void SceneManager::unload(const Scene& scene) {
    if (&scene == current_.get()) {
        throw std::invalid_argument("the main scene cannot be unloaded: load another in its place");
    }
    toUnload_.push_back(&scene);
}

void SceneManager::applyChanges() {
    const float seconds = context_.time.deltaTime;
    if (fade_.advance(seconds) && afterFade_) {
        request(afterFade_);
    }
    const std::vector<SceneFactory> arrivals = std::exchange(toAdd_, {});
    if (next_) {
        currentFactory_ = next_;
        toUnload_.assign(all_.begin() + 1, all_.end());
    }
    switchScene();
    // The `onDestroy` calls of each step may look at the list.
    listScenes();
    closeUnloaded();
    listScenes();
    openAdditive(arrivals);
    listScenes();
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

void SceneManager::closeUnloaded() {
    const std::vector<const Scene*> leaving = std::exchange(toUnload_, {});
    const auto isLeaving = [&](const std::unique_ptr<Scene>& scene) {
        return std::find(leaving.begin(), leaving.end(), scene.get()) != leaving.end();
    };
    for (const auto& scene : additive_) {
        if (isLeaving(scene)) {
            scene->close();
        }
    }
    std::erase_if(additive_, isLeaving);
}

void SceneManager::openAdditive(const std::vector<SceneFactory>& factories) {
    for (const SceneFactory& factory : factories) {
        additive_.push_back(open(factory));
    }
}

void SceneManager::listScenes() {
    all_.assign({current_.get()});
    for (const auto& scene : additive_) {
        all_.push_back(scene.get());
    }
    std::erase_if(toUnload_, [&](const Scene* scene) {
        return std::find(all_.begin(), all_.end(), scene) == all_.end();
    });
}

}  // namespace engine
