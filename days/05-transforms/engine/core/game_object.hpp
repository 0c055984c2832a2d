#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "engine/core/component.hpp"

namespace engine {

// A thing in a scene. It does nothing by itself: it owns components, and they do the work.
class GameObject {
public:
    virtual ~GameObject() = default;

    // Makes a component from these arguments. The object must not have started yet.
    template <typename T, typename... Arguments>
    T& addComponent(Arguments&&... arguments) {
        return static_cast<T&>(attach(std::make_unique<T>(std::forward<Arguments>(arguments)...)));
    }

    // The same, for options given by name: `addComponent<Polygon>({.fill = "gold"})`.
    template <typename T>
    T& addComponent(typename T::Options options) {
        return static_cast<T&>(attach(std::make_unique<T>(std::move(options))));
    }

    Scene& scene() const;
    Transform& transform() { return transform_; }
    const Transform& transform() const { return transform_; }

    // The rest is for the engine's own use.

    // Starts the components that have not started yet.
    void start();

    // Calls `callback` on each component, in the order added.
    void notify(const std::function<void(Component&)>& callback);

    void draw(Canvas& canvas);

private:
    friend class Scene;

    Component& attach(std::unique_ptr<Component> component);

    // Calls `start` on each of `components_`, in order.
    void startComponents();

    // Has each component draw. What one does to the canvas's state must not reach the next.
    void drawComponents(Canvas& canvas);

    Scene* scene_ = nullptr;
    Transform transform_{};
    bool hasStarted_ = false;
    std::vector<std::unique_ptr<Component>> components_{};
};

}  // namespace engine
