#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "engine/core/call_lists.hpp"
#include "engine/core/game_object.hpp"
#include "engine/graphics/camera.hpp"
#include "engine/graphics/draw_order.hpp"
#include "engine/physics/physics.hpp"

namespace engine {

// One screen of a game, such as its title or a level. It owns the objects in it.
class Scene : public ContextUser {
public:
    // Once, before its objects start: the place to fill the scene.
    virtual void start() {}

    // Makes an object, at any time. It starts when the next frame begins; or, if it was made by a
    // `start`, in this one.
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

    std::size_t objectCount() const { return objects_.size() + newObjects_.size(); }

    // Objects are numbered from 0 in the order made, new ones included.
    GameObject& objectAt(std::size_t index) const;

    // The oldest object of this name that is not destroyed, new and inactive ones included. The Ref
    // is empty if there is none. This looks at every object, so search once and keep the Ref.
    Ref<GameObject> find(std::string_view name) const;

    // Likewise every object that has the tag, oldest first.
    std::vector<Ref<GameObject>> findAllWithTag(std::string_view tag) const;

    // Of the cameras that are running, the one that started last.
    Ref<Camera> camera() const;

    // What that camera sees. With no camera, the world is the screen.
    View view() const;

    Vector2 worldToScreen(Vector2 point) const { return view().matrix().apply(point); }
    Vector2 screenToWorld(Vector2 point) const {
        return view().matrix().inverse().value_or(Matrix{}).apply(point);
    }

    // The topmost object that `covers` this point of the screen: the one drawn last, so UI comes
    // before the world. The Ref is empty if there is none.
    Ref<GameObject> raycast(Vector2 screenPoint);

    Context& context() const final;
    Physics& physics() { return physics_; }

    // The rest is for the engine's own use.

    void join(Context& context) { context_ = &context; }
    void beginFrame();
    void fixedStep();

    // Gives each object with an `Interpolation` its blended pose, and then its true one back.
    void showBetweenSteps();
    void showAsStepped();

    // While drawing: whether a circle of this radius in the object's space may reach the screen.
    bool canSee(const GameObject& object, float radius) const;

    const CallLists& callLists();

    // Calls `update` on the components of each object, oldest object first.
    void updateObjects();
    void lateUpdateObjects();
    void finishFrame();

    // Draws the objects in the order of `arrange()`: the world through the view, then the UI
    // straight onto the screen. The canvas is left as it was.
    void drawObjects(Canvas& canvas);

    // Destroys every object and finishes the frame, so that each `onDestroy` runs.
    void close();

    void noteNewcomer() { hasNewcomers_ = true; }
    void noteDestruction() { hasLosses_ = true; }
    void noteLeaver(Component& component);
    void noteCamera(Camera& camera);
    void forgetWorldMatrices() { ++matrixPass_; }

private:
    friend class GameObject;

    // Has each of `objects_` start, oldest first.
    void startObjects();

    // If `hasNewcomers_`, clears it, moves `newObjects_` to the end of `objects_` and starts what
    // has not started. A `start` may set it again, so this goes on until it stays clear.
    void admitNewcomers();

    // Frees the destroyed objects, old and new. The others keep their order.
    void removeDestroyed();

    // Calls `onDestroy` once on each of `leavers_` that has started, in order, then empties the
    // list. An `onDestroy` may make the list longer.
    void dismissLeavers();

    // Sorts the objects that have started, from back to front.
    const DrawOrder& arrange(bool isForMouse = false);

    Context* context_ = nullptr;
    bool hasStarted_ = false;
    std::vector<std::unique_ptr<GameObject>> objects_{};
    std::vector<std::unique_ptr<GameObject>> newObjects_{};  // made since the scene started
    bool hasNewcomers_ = false;          // objects or components are waiting to start
    bool hasLosses_ = false;             // something is waiting to be freed
    std::vector<Component*> leavers_{};  // removed in this frame
    Physics physics_{};
    CallLists callLists_{};
    bool areListsStale_ = true;
    Matrix worldToScreen_{};  // as of the last `arrange()`
    std::vector<Ref<Camera>> cameras_{};
    DrawOrder drawOrder_{};
    std::uint64_t matrixPass_ = 1;
};

// A recipe for a scene, so that the engine can make it when it needs it.
using SceneFactory = std::function<std::unique_ptr<Scene>()>;

template <typename T, typename... Arguments>
SceneFactory sceneFactory(const Arguments&... arguments) {
    return [arguments...] { return std::make_unique<T>(arguments...); };
}

}  // namespace engine
