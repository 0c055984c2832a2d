#include "engine/core/game_object.hpp"

#include <stdexcept>

namespace engine {

Scene& GameObject::scene() const {
    if (scene_ == nullptr) {
        throwTooEarly("An object's scene");
    }
    return *scene_;
}

Component& GameObject::attach(std::unique_ptr<Component> component) {
    if (hasStarted_) {
        throw std::logic_error("a component cannot be added to an object that has started");
    }
    component->object_ = this;
    return *components_.emplace_back(std::move(component));
}

void GameObject::start() {
    if (!hasStarted_) {
        hasStarted_ = true;
        startComponents();
    }
}

void GameObject::startComponents() {
    for (const auto& component : components_) {
        component->start();
    }
}

void GameObject::notify(const std::function<void(Component&)>& callback) {
    for (const auto& component : components_) {
        callback(*component);
    }
}

void GameObject::draw(Canvas& canvas) {
    canvas.save();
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
