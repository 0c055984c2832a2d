#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/core/game_object.hpp"

namespace engine {

// One screen of a game, such as its title or a level. It owns the objects in it.
class Scene : public ContextUser {
public:
    // Once, before its objects start: the place to fill the scene.
    virtual void start() {}

    // Makes an object. That has to happen before the scene's objects start.
    template <typename T = GameObject>
    T& instantiate() {
        return static_cast<T&>(add(std::make_unique<T>()));
    }

    // The same, at a position. Any further arguments go to its constructor.
    template <typename T = GameObject, typename... Arguments>
    T& instantiate(Vector2 position, Arguments&&... arguments) {
        GameObject& object = add(std::make_unique<T>(std::forward<Arguments>(arguments)...));
        object.transform().position = position;
        return static_cast<T&>(object);
    }

    GameObject& add(std::unique_ptr<GameObject> object);

    Context& context() const final;

    // The rest is for the engine's own use.

    void join(Context& context) { context_ = &context; }
    void beginFrame();

    // Calls `update` on the components of each object, oldest object first.
    void updateObjects();

    // Has each object draw, oldest first, so that the newest is on top.
    void drawObjects(Canvas& canvas);

private:
    // Has each of `objects_` start, oldest first.
    void startObjects();

    Context* context_ = nullptr;
    bool hasStarted_ = false;
    std::vector<std::unique_ptr<GameObject>> objects_{};
};

// A recipe for a scene, so that the engine can make it when it needs it.
using SceneFactory = std::function<std::unique_ptr<Scene>()>;

template <typename T, typename... Arguments>
SceneFactory sceneFactory(const Arguments&... arguments) {
    return [arguments...] { return std::make_unique<T>(arguments...); };
}

}  // namespace engine
