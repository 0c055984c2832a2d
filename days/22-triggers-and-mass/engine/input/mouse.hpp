#pragma once

#include "engine/input/buttons.hpp"
#include "engine/vector2.hpp"

namespace engine {

using platform::MouseButton;

struct Mouse {
    ButtonSet held{};
    Vector2 position{};  // on the screen
    float wheel = 0;     // notches turned in this frame; positive is away from the player

    // MouseMoved, MouseDown and MouseUp each say where the mouse is, and the last two change what
    // is held. Wheel events add up. Losing focus lets go of every button.
    void handle(const Event& event);
};

}  // namespace engine
