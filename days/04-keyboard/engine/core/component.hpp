#pragma once

#include "engine/core/context_user.hpp"
#include "engine/graphics/drawing.hpp"

namespace engine {

class GameObject;
class Scene;

// One thing that a game object does, or one way that it looks. Override what you need.
class Component : public ContextUser {
public:
    // Once, before its first `update` or `draw`.
    virtual void start() {}

    // Every frame.
    virtual void update() {}

    // Every frame, last. It gets the canvas in a fresh state, and need not tidy up.
    virtual void draw(Canvas& /*canvas*/) {}

    GameObject& gameObject() const;
    Scene& scene() const;
    Context& context() const final;

private:
    friend class GameObject;

    GameObject* object_ = nullptr;
};

}  // namespace engine
