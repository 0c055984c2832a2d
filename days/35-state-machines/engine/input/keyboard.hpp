#pragma once

#include "engine/input/buttons.hpp"

namespace engine {

using platform::Key;

// Turns news of keys going down and up into the knowledge of which are held.
struct Keyboard {
    ButtonSet held{};

    // A key is held from its KeyDown to its KeyUp. A repeat is not a press, and changes nothing.
    // Losing focus lets go of every key. Other events are not about the keyboard.
    void handle(const Event& event);
};

}  // namespace engine
