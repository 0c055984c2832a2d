// How components and objects find one another.
#include <algorithm>

#include "engine/core/scene.hpp"

namespace engine {

Component& GameObject::componentAt(std::size_t index) const {
    return index < components_.size() ? *components_[index]
                                      : *newComponents_[index - components_.size()];
}

Component* GameObject::findComponent(const std::function<bool(Component&)>& test) const {
    for (std::size_t index = 0; index < componentCount(); ++index) {
        Component& component = componentAt(index);
        if (!component.isRemoved() && test(component)) {
            return &component;
        }
    }
    return nullptr;
}

int GameObject::deliver(const std::function<bool(Component&)>& offer) {
    int taken = 0;
    const std::size_t count = componentCount();
    for (std::size_t index = 0; index < count; ++index) {
        Component& component = componentAt(index);
        if (component.isRunning() && offer(component)) {
            ++taken;
        }
    }
    return taken;
}

GameObject& Scene::objectAt(std::size_t index) const {
    return index < objects_.size() ? *objects_[index] : *newObjects_[index - objects_.size()];
}

Ref<GameObject> Scene::find(std::string_view name) const {
    for (std::size_t index = 0; index < objectCount(); ++index) {
        GameObject& object = objectAt(index);
        if (object.name == name && !object.isDestroyed()) {
            return object;
        }
    }
    return {};
}

bool GameObject::hasTag(std::string_view tag) const {
    return std::find(tags.begin(), tags.end(), tag) != tags.end();
}

std::vector<Ref<GameObject>> Scene::findAllWithTag(std::string_view tag) const {
    std::vector<Ref<GameObject>> found;
    for (std::size_t index = 0; index < objectCount(); ++index) {
        GameObject& object = objectAt(index);
        if (object.hasTag(tag) && !object.isDestroyed()) {
            found.emplace_back(object);
        }
    }
    return found;
}

}  // namespace engine
