#pragma once

#include <array>
#include <string_view>

#include "platform/events.hpp"

namespace platform {

// What input scripts call each key, button and axis, in the order of their enumerations.
// clang-format off
inline constexpr std::array<std::string_view, keyCount> keyNames{
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "Digit0", "Digit1", "Digit2", "Digit3", "Digit4",
    "Digit5", "Digit6", "Digit7", "Digit8", "Digit9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Left", "Right", "Up", "Down", "Space", "Enter", "Escape", "Tab", "Backspace", "Delete",
    "Home", "End", "PageUp", "PageDown", "Minus", "Equals", "Comma", "Period", "Slash",
    "LeftShift", "RightShift", "LeftControl", "RightControl", "LeftAlt", "RightAlt",
};
inline constexpr std::array<std::string_view, mouseButtonCount> mouseButtonNames{
    "left", "middle", "right",
};
inline constexpr std::array<std::string_view, gamepadButtonCount> gamepadButtonNames{
    "South", "East", "West", "North", "Back", "Start", "LeftShoulder", "RightShoulder",
    "Up", "Down", "Left", "Right",
};
inline constexpr std::array<std::string_view, gamepadAxisCount> gamepadAxisNames{
    "LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger",
};
// clang-format on

static_assert(keyNames.back() == "RightAlt" && gamepadButtonNames.back() == "Right" &&
                  gamepadAxisNames.back() == "RightTrigger",
              "every key, button and axis needs a name");

}  // namespace platform
