#include "engine/core/scene.hpp"

#include <stdexcept>

namespace engine {

Context& Scene::context() const {
    if (context_ == nullptr) {
        throwTooEarly("The context");
    }
    return *context_;
}

GameObject& Scene::add(std::unique_ptr<GameObject> object) {
    if (hasStarted_) {
        throw std::logic_error("an object cannot be added to a scene that has started");
    }
    object->scene_ = this;
    return *objects_.emplace_back(std::move(object));
}

void Scene::beginFrame() {
    if (!hasStarted_) {
        start();
        hasStarted_ = true;
        startObjects();
    }
}

void Scene::startObjects() {
    for (const auto& object : objects_) {
        object->start();
    }
}

void Scene::updateObjects() {
    for (const auto& object : objects_) {
        object->notify([](Component& component) { component.update(); });
    }
}

void Scene::drawObjects(Canvas& canvas) {
    for (const auto& object : objects_) {
        object->draw(canvas);
    }
}

}  // namespace engine
