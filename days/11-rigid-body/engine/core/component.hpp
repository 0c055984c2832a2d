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

    // Every frame, last. It gets the canvas in a fresh state, and need not tidy up.
    // The canvas is in the object's own space: (0, 0) is wherever the object is.
    virtual void draw(Canvas& /*canvas*/) {}

    // Once, if it has started, at the end of the frame in which it is removed or its object is
    // destroyed. Everything else that goes in that frame can still be reached.
    virtual void onDestroy() {}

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

    bool isRemoved_ = false;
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
