#pragma once

#include <cstddef>
#include <string>

#include "platform/geometry.hpp"

namespace platform {

// A physical key, named for what it shows on a US keyboard: W, A, S and D are in the same place
// whatever the layout.
// clang-format off
enum class Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Delete,
    Home, End, PageUp, PageDown, Minus, Equals, Comma, Period, Slash,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
};
enum class MouseButton { Left, Middle, Right };
enum class GamepadButton {
    South, East, West, North, Back, Start, LeftShoulder, RightShoulder, Up, Down, Left, Right,
};
enum class GamepadAxis { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };
// clang-format on

inline constexpr std::size_t keyCount = static_cast<std::size_t>(Key::RightAlt) + 1;
inline constexpr std::size_t mouseButtonCount = static_cast<std::size_t>(MouseButton::Right) + 1;
inline constexpr std::size_t gamepadButtonCount =
    static_cast<std::size_t>(GamepadButton::Right) + 1;
inline constexpr std::size_t gamepadAxisCount =
    static_cast<std::size_t>(GamepadAxis::RightTrigger) + 1;

// One thing that the player did. `type` says which of the other fields mean something.
struct Event {
    enum class Type {
        KeyDown,       // key, isRepeat
        KeyUp,         // key
        FocusLost,     // keys that are let go from now on are not reported
        MouseMoved,    // position
        MouseDown,     // mouseButton, position
        MouseUp,       // mouseButton, position
        Wheel,         // amount, in notches; positive is away from the player
        TextTyped,     // text, in UTF-8
        GamepadDown,   // gamepadButton
        GamepadUp,     // gamepadButton
        GamepadMoved,  // gamepadAxis, amount: -1 to 1 for a stick, 0 to 1 for a trigger
    };

    Type type = Type::FocusLost;
    Key key = Key::A;
    bool isRepeat = false;  // sent again by the system because the key is being held
    MouseButton mouseButton = MouseButton::Left;
    Point position{};  // in the window, in the canvas's units
    GamepadButton gamepadButton = GamepadButton::South;
    GamepadAxis gamepadAxis = GamepadAxis::LeftX;
    float amount = 0;
    std::string text{};
};

}  // namespace platform
