#pragma once

#include <span>

#include "engine/input/keyboard.hpp"
#include "engine/vector2.hpp"

namespace engine {

// What the player is doing. It changes only between frames, so every component sees the same.
class Input {
public:
    // Whether the key is being held.
    bool isKeyDown(Key key) const;

    // -1 if only the first key is held, 1 if only the second, and 0 for both or neither.
    float keyAxis(Key negative, Key positive) const;

    // The arrow keys or W, A, S and D, as a step on the screen. x and y are each -1, 0 or 1: two
    // keys for one way count once, and keys for opposite ways cancel.
    Vector2 keyDirection() const;

    // For the engine: takes in what has happened since the last frame.
    void read(std::span<const Event> events);

private:
    Keyboard keyboard_{};
};

}  // namespace engine
