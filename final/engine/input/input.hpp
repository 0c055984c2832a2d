#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/input/gamepad.hpp"
#include "engine/input/keyboard.hpp"
#include "engine/input/mouse.hpp"
#include "engine/vector2.hpp"

namespace engine {

// One way of pushing a stick or trigger: `{GamepadAxis::LeftX, -1}` is the left stick, leftwards.
struct Stick {
    GamepadAxis axis = GamepadAxis::LeftX;
    float direction = 1;
};

// Anything that the player can push.
using Binding = std::variant<Key, MouseButton, GamepadButton, Stick>;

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

    // True for the one frame in which it happened.
    bool wasKeyPressed(Key key) const { return keyEdges_.pressed[bitOf(key)]; }
    bool wasKeyReleased(Key key) const { return keyEdges_.released[bitOf(key)]; }

    // The keys that went down in this frame, in order.
    std::span<const Key> pressedKeys() const { return std::span(recentKeys_).subspan(olderKeys_); }

    // For cheats: whether a press in this frame was the last of these keys, pressed one after
    // another. The code is from 1 to `longestCode` keys long.
    bool wasCodeEntered(const std::vector<Key>& code) const;
    static constexpr std::size_t longestCode = 32;

    // What was typed in this frame, in the player's own layout, with a '\b' for each Backspace.
    const std::string& typedText() const { return typedText_; }

    Vector2 mousePosition() const { return mouse_.position; }
    float mouseWheel() const { return mouse_.wheel; }
    bool isMouseDown(MouseButton button = MouseButton::Left) const;
    bool wasMousePressed(MouseButton button = MouseButton::Left) const;
    bool wasMouseReleased(MouseButton button = MouseButton::Left) const;

    // Gives a name to something that the player can do, or gives that name new bindings. The
    // functions below throw std::invalid_argument, listing the actions, for any other name.
    void bind(const std::string& action, std::vector<Binding> bindings);

    // From 0 to 1: how hard the most strongly pushed of its bindings is pushed.
    float actionValue(std::string_view action) const;
    float actionAxis(std::string_view negative, std::string_view positive) const;

    // An action is down while its value is more than a half.
    bool isActionDown(std::string_view action) const;
    bool wasActionPressed(std::string_view action) const;
    bool wasActionReleased(std::string_view action) const;

    // For the engine: takes in what has happened since the last frame.
    void read(std::span<const Event> events);

private:
    std::size_t actionIndex(std::string_view action) const;
    ButtonSet heldActions() const;

    // 1 for a key or button that is held. For a stick, how far it is pushed in its direction, and 0
    // if it is pushed the other way.
    float bindingValue(const Binding& binding) const;

    // The largest value among these; 0 if there are none.
    float strongest(const std::vector<Binding>& bindings) const;

    Keyboard keyboard_{};
    Mouse mouse_{};
    ButtonEdges keyEdges_{};
    ButtonEdges mouseEdges_{};
    Gamepad gamepad_{};
    std::vector<std::string> actionNames_{};
    std::vector<std::vector<Binding>> actionBindings_{};  // in the same order
    ButtonEdges actionEdges_{};
    std::vector<Key> recentKeys_{};  // the latest presses, oldest first
    std::size_t olderKeys_ = 0;      // how many of those came before this frame
    std::string typedText_{};
};

}  // namespace engine
