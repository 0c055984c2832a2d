#include "engine/core/game_object.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "engine/core/scene.hpp"

namespace engine {

Scene& GameObject::scene() const {
    if (scene_ == nullptr) {
        throwTooEarly("An object's scene");
    }
    return *scene_;
}

Component& GameObject::attach(std::unique_ptr<Component> component, unsigned overridden) {
    component->callbacks_ = overridden;
    callbacks |= overridden;
    component->object_ = this;
    if (isDestroyed_) {
        component->remove();
    }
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
        if (component->isRunning()) {
            callback(*component);
        }
    }
}

void GameObject::draw(Canvas& canvas) {
    if (!checkTransform()) {
        return;
    }
    canvas.save();
    if (parent_ != nullptr) {
        parent_->cachedWorldMatrix().applyToCanvas(canvas);
    }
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

bool GameObject::checkTransform() {
    const bool isFinite = transform_.position.isFinite() && transform_.scale.isFinite() &&
                          std::isfinite(transform_.rotation);
    if (!isFinite && !std::exchange(hasWarned_, true)) {
        std::cerr << "The transform of \"" << name
                  << "\" holds NaN or infinity, so it is left out. Was something divided by 0?\n";
    }
    return isFinite;
}

void GameObject::destroy() {
    if (isDestroyed_) {
        return;
    }
    scene().noteDestruction();
    isDestroyed_ = true;
    for (std::size_t index = 0; index < componentCount(); ++index) {
        componentAt(index).remove();
    }
    for (GameObject* child : children_) {
        child->destroy();
    }
    if (parent_ != nullptr) {
        parent_->needsTidying_ = true;
    }
}

void GameObject::setActive(bool active) {
    wantsToBeActive_ = active;
    isActive_ = active && (parent_ == nullptr || parent_->isActive_);
    for (GameObject* child : children_) {
        child->setActive(child->wantsToBeActive_);
    }
}

bool GameObject::hasStarted(const Component& component) const {
    const auto isIt = [&](const auto& candidate) { return candidate.get() == &component; };
    return hasStarted_ && std::any_of(components_.begin(), components_.end(), isIt);
}

void GameObject::tidy() {
    if (std::exchange(needsTidying_, false)) {
        const auto isRemoved = [](const auto& component) { return component->isRemoved(); };
        std::erase_if(components_, isRemoved);
        std::erase_if(newComponents_, isRemoved);
        std::erase_if(children_, [](const GameObject* child) { return child->isDestroyed(); });
    }
}

}  // namespace engine
