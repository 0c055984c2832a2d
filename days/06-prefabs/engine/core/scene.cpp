#include "engine/core/scene.hpp"

namespace engine {

Context& Scene::context() const {
    if (context_ == nullptr) {
        throwTooEarly("The context");
    }
    return *context_;
}

GameObject& Scene::add(std::unique_ptr<GameObject> object) {
    object->scene_ = this;
    if (!hasStarted_) {
        return *objects_.emplace_back(std::move(object));
    }
    // A loop over `objects_` may be under way, and growing a vector moves its elements.
    noteNewcomer();
    return *newObjects_.emplace_back(std::move(object));
}

void Scene::beginFrame() {
    if (!hasStarted_) {
        start();
        hasStarted_ = true;
        startObjects();
    }
    admitNewcomers();
}

void Scene::startObjects() {
    for (const auto& object : objects_) {
        object->start();
    }
}

void Scene::admitNewcomers() {
    while (hasNewcomers_) {
        hasNewcomers_ = false;
        for (auto& object : newObjects_) {
            objects_.push_back(std::move(object));
        }
        newObjects_.clear();
        startObjects();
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
