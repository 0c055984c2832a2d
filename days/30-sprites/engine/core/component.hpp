#pragma once

#include "engine/core/context_user.hpp"
#include "engine/core/ref.hpp"
#include "engine/core/transform.hpp"
#include "engine/graphics/drawing.hpp"

namespace engine {

class Collider;
class GameObject;
class Scene;

// One object's side of a meeting between two colliders.
struct Collision {
    GameObject& other;
    Vector2 normal;  // of length 1, from the other object towards this one
    Collider& collider;
    Collider& otherCollider;
};

// One thing that a game object does, or one way that it looks. Override what you need.
class Component : public ContextUser, public Referable {
public:
    bool enabled = true;  // while false it gets only `start` and `onDestroy`

    // Once, before its first `update` or `draw`.
    virtual void start() {}

    // Every frame.
    virtual void update() {}

    // Before each physics step, so a frame may have none or several. Use `Time::fixedDeltaTime`.
    virtual void fixedUpdate() {}

    // After the step in which two colliders meet, after each further one, and when they part or
    // one of them goes. One of the two objects must have a RigidBody.
    virtual void onCollisionEnter(const Collision& /*collision*/) {}
    virtual void onCollisionStay(const Collision& /*collision*/) {}
    virtual void onCollisionExit(const Collision& /*collision*/) {}

    // In place of those three, if either collider is a trigger.
    virtual void onTriggerEnter(const Collision& /*collision*/) {}
    virtual void onTriggerStay(const Collision& /*collision*/) {}
    virtual void onTriggerExit(const Collision& /*collision*/) {}

    // Every frame, once every `update` is over: the time to follow what has moved.
    virtual void lateUpdate() {}

    // Every frame, last. It gets the canvas in a fresh state, and need not tidy up.
    // The canvas is in the object's own space: (0, 0) is wherever the object is.
    virtual void draw(Canvas& /*canvas*/) {}

    // Once, if it has started, at the end of the frame in which it is removed or its object is
    // destroyed. Everything else that goes in that frame can still be reached.
    virtual void onDestroy() {}

    // Whether the mouse can hit the object at this point of its world, through this component.
    virtual bool covers(Vector2 /*point*/) const { return false; }

    // For the topmost object under the mouse. `onMouseOver` comes every frame.
    virtual void onMouseEnter() {}
    virtual void onMouseOver() {}
    virtual void onMouseExit() {}

    // For the object on which the left button went down, wherever the mouse goes next. The point
    // is in the world, or on the screen for UI. `onMouseDrag` comes every frame until the release.
    virtual void onMouseDown(Vector2 /*point*/) {}
    virtual void onMouseDrag(Vector2 /*point*/) {}
    virtual void onMouseUp(Vector2 /*point*/) {}

    // After `onMouseUp`, if the mouse never left the object: a click.
    virtual void onMouseUpAsButton() {}

    GameObject& gameObject() const;
    Transform& transform() const;
    Scene& scene() const;
    Context& context() const final;

    // Whether it should get callbacks at this moment.
    bool isRunning() const;

    // It stops running now, and leaves its object at the end of the frame.
    void remove();
    bool isRemoved() const { return isRemoved_; }

private:
    friend class GameObject;
    friend struct CallLists;

    bool isRemoved_ = false;
    unsigned callbacks_ = 0;  // those that it overrides
    GameObject* object_ = nullptr;
};

// A component that also derives from `Receiver<Damage>` gets each `Damage` sent to its object.
template <typename Message>
class Receiver {
public:
    virtual ~Receiver() = default;
    virtual void receive(const Message& message) = 0;
};

}  // namespace engine
