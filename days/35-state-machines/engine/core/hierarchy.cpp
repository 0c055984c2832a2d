// Game objects as parents and children.
#include <algorithm>
#include <stdexcept>

#include "engine/core/scene.hpp"

namespace engine {
namespace {

// The number of objects in the longest chain down from this one.
int familyHeight(const GameObject& object) {
    int tallestChild = 0;
    for (const GameObject* child : object.children()) {
        tallestChild = std::max(tallestChild, familyHeight(*child));
    }
    return tallestChild + 1;
}

}  // namespace

void GameObject::setParent(GameObject* newParent, Keep keep) {
    if (isDestroyed_) {
        return;
    }
    if (newParent != nullptr) {
        checkParent(*newParent);
    }
    moveUnder(newParent, keep);
    setActive(wantsToBeActive_);
    if (parent_ != nullptr && parent_->isDestroyed_) {
        destroy();
    }
}

void GameObject::checkParent(GameObject& newParent) {
    const auto refuse = [&](const std::string& reason) {
        throw std::invalid_argument('"' + name + "\" cannot go under \"" + newParent.name +
                                    "\": " + reason);
    };
    if (&newParent.scene() != &scene()) {
        refuse("they are in different scenes");
    }
    if (&newParent == this || newParent.isUnder(*this)) {
        refuse("it would be its own ancestor");
    }
    int depth = familyHeight(*this);
    for (const GameObject* above = &newParent; above != nullptr; above = above->parent_) {
        ++depth;
    }
    if (depth > deepestNesting) {
        refuse("objects nest at most " + std::to_string(deepestNesting) + " deep");
    }
}

void GameObject::moveUnder(GameObject* newParent, Keep keep) {
    if (keep == Keep::WorldPose) {
        const Matrix parentToWorld = newParent != nullptr ? newParent->worldMatrix() : Matrix{};
        if (const auto worldToParent = parentToWorld.inverse()) {
            transform_ = Transform::fromMatrix(*worldToParent * worldMatrix());
        }
    }
    if (parent_ != nullptr) {
        std::erase(parent_->children_, this);
    }
    parent_ = newParent;
    if (parent_ != nullptr) {
        parent_->children_.push_back(this);
    }
}

bool GameObject::isUnder(const GameObject& other) const {
    return parent_ != nullptr && (parent_ == &other || parent_->isUnder(other));
}

std::vector<GameObject*> GameObject::family() {
    std::vector<GameObject*> members{this};
    for (std::size_t index = 0; index < members.size(); ++index) {
        const std::vector<GameObject*>& next = members[index]->children_;
        members.insert(members.end(), next.begin(), next.end());
    }
    return members;
}

Matrix GameObject::worldMatrix() const {
    const Matrix local = transform_.matrix();
    return parent_ != nullptr ? parent_->worldMatrix() * local : local;
}

const Matrix& GameObject::cachedWorldMatrix() const {
    if (cachedInPass_ != scene().matrixPass_) {
        cachedInPass_ = scene().matrixPass_;
        // Most things are upright and on their own, and need no sine or cosine.
        if (transform_.rotation == 0 && parent_ == nullptr) {
            cachedWorldMatrix_ = {
                {transform_.scale.x, 0}, {0, transform_.scale.y}, transform_.position};
            return cachedWorldMatrix_;
        }
        const Matrix local = transform_.matrix();
        cachedWorldMatrix_ = parent_ != nullptr ? parent_->cachedWorldMatrix() * local : local;
    }
    return cachedWorldMatrix_;
}

Vector2 GameObject::worldPosition() const {
    return parent_ != nullptr ? worldMatrix().origin : transform_.position;
}

void GameObject::setWorldPosition(Vector2 position) {
    if (parent_ == nullptr) {
        transform_.position = position;
    } else if (const auto worldToParent = parent_->worldMatrix().inverse()) {
        transform_.position = worldToParent->apply(position);
    }
}

}  // namespace engine
