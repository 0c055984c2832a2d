#include "engine/core/game_object.hpp"

#include "engine/core/scene.hpp"

namespace engine {

Scene& GameObject::scene() const {
    if (scene_ == nullptr) {
        throwTooEarly("An object's scene");
    }
    return *scene_;
}

Component& GameObject::attach(std::unique_ptr<Component> component) {
    component->object_ = this;
    if (!hasStarted_) {
        return *components_.emplace_back(std::move(component));
    }
    // A loop over `components_` may be under way, and growing a vector moves its elements.
    scene().noteNewcomer();
    return *newComponents_.emplace_back(std::move(component));
}

void GameObject::start() {
    if (!hasStarted_) {
        hasStarted_ = true;
        startComponents();
    }
    admitNewComponents();
}

void GameObject::startComponents() {
    for (const auto& component : components_) {
        component->start();
    }
}

void GameObject::admitNewComponents() {
    while (!newComponents_.empty()) {
        components_.push_back(std::move(newComponents_.front()));
        newComponents_.erase(newComponents_.begin());
        components_.back()->start();
    }
}

void GameObject::notify(const std::function<void(Component&)>& callback) {
    for (const auto& component : components_) {
        callback(*component);
    }
}

void GameObject::draw(Canvas& canvas) {
    canvas.save();
    transform_.applyToCanvas(canvas);
    drawComponents(canvas);
    canvas.restore();
}

void GameObject::drawComponents(Canvas& canvas) {
    notify([&](Component& component) {
        canvas.save();
        component.draw(canvas);
        canvas.restore();
    });
}

}  // namespace engine
