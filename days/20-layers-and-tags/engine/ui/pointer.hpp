#pragma once

#include <optional>
#include <span>

#include "engine/core/context.hpp"

namespace engine {

// Turns what the mouse does into the `onMouse...` callbacks of the objects that it does it to.
class Pointer {
public:
    explicit Pointer(Context& context) : context_(context) {}

    // Replays a frame's events in order, so that a press lands where the mouse was at the time.
    void update(std::span<const Event> events);

    // Ends any press, with an `onMouseUp` but no click.
    void cancel();

private:
    // The topmost object under the mouse, in any scene.
    Ref<GameObject> objectUnderMouse() const;

    // Where the mouse is, in the space that this object lives in.
    Vector2 pointFor(const GameObject& object) const;

    // Makes `target`, which may be empty, the hovered object. If that is a change, the old one gets
    // `onMouseExit`, then the new one `onMouseEnter`, and a press under way is no longer a click.
    void hover(const Ref<GameObject>& target);

    // The hovered object, if there is one, becomes the pressed one and gets `onMouseDown`.
    void press();

    // The pressed object, if there is one, gets `onMouseUp`, then `onMouseUpAsButton` if this is
    // still a click. Afterwards nothing is pressed.
    void release();

    // The hovered object gets `onMouseOver`, and the pressed one `onMouseDrag`.
    void linger();

    Context& context_;
    std::optional<Vector2> position_{};  // on the screen; unknown until the mouse does something
    Ref<GameObject> hovered_{};
    Ref<GameObject> pressed_{};
    bool isClick_ = false;  // the mouse has stayed on `pressed_` since the press
};

}  // namespace engine
