#include "engine/core/scene.hpp"

#include "engine/time/time.hpp"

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
    const bool hasArrivals = !hasStarted_ || hasNewcomers_;
    if (!hasStarted_) {
        start();
        hasStarted_ = true;
        startObjects();
    }
    admitNewcomers();
    areListsStale_ = areListsStale_ || hasArrivals;
}

const CallLists& Scene::callLists() {
    if (std::exchange(areListsStale_, false) || !hasStarted_) {
        callLists_.rebuild(objects_);
    }
    return callLists_;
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

void Scene::fixedStep() {
    for (Interpolation* interpolation : physics_.interpolations()) {
        interpolation->beforeStep();
    }
    callEach(callLists().fixedUpdate, &Component::fixedUpdate);
    physics_.step(*this);
    for (Interpolation* interpolation : physics_.interpolations()) {
        interpolation->afterStep();
    }
}

void Scene::showBetweenSteps() {
    for (Interpolation* interpolation : physics_.interpolations()) {
        interpolation->show(time().stepProgress());
    }
}

void Scene::showAsStepped() {
    for (Interpolation* interpolation : physics_.interpolations()) {
        interpolation->hide();
    }
}

void Scene::updateObjects() {
    callEach(callLists().update, &Component::update);
}

void Scene::lateUpdateObjects() {
    callEach(callLists().lateUpdate, &Component::lateUpdate);
}

void Scene::drawObjects(Canvas& canvas) {
    const DrawOrder& order = arrange();
    canvas.save();
    view().applyToCanvas(canvas);
    for (GameObject* object : order.world()) {
        object->draw(canvas);
    }
    canvas.restore();
    for (GameObject* object : order.ui()) {
        object->draw(canvas);
    }
}

void Scene::finishFrame() {
    if (!hasLosses_) {
        return;
    }
    // Whoever is told of a lost collider may destroy something more.
    while (!leavers_.empty()) {
        dismissLeavers();
        physics_.dropRemoved();
    }
    for (std::size_t index = 0; index < objectCount(); ++index) {
        objectAt(index).tidy();
    }
    removeDestroyed();
    hasLosses_ = false;
    areListsStale_ = true;
}

void Scene::removeDestroyed() {
    const auto isDestroyed = [](const auto& object) { return object->isDestroyed(); };
    std::erase_if(objects_, isDestroyed);
    std::erase_if(newObjects_, isDestroyed);
}

void Scene::noteLeaver(Component& component) {
    leavers_.push_back(&component);
    hasLosses_ = true;
}

void Scene::dismissLeavers() {
    // By index, because an `onDestroy` that destroys something adds to the list.
    for (std::size_t index = 0; index < leavers_.size(); ++index) {
        Component& leaver = *leavers_[index];
        if (leaver.gameObject().hasStarted(leaver)) {
            leaver.onDestroy();
        }
    }
    leavers_.clear();
}

void Scene::close() {
    for (std::size_t index = 0; index < objectCount(); ++index) {
        objectAt(index).destroy();
    }
    finishFrame();
}

}  // namespace engine
