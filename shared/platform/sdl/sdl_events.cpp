#include "platform/sdl/sdl_events.hpp"

#include <algorithm>
#include <array>

namespace platform {
namespace {

// Each table is in the order of our own enumeration.
// clang-format off
constexpr std::array<int, keyCount> scancodes{
    SDL_SCANCODE_A, SDL_SCANCODE_B, SDL_SCANCODE_C, SDL_SCANCODE_D, SDL_SCANCODE_E, SDL_SCANCODE_F,
    SDL_SCANCODE_G, SDL_SCANCODE_H, SDL_SCANCODE_I, SDL_SCANCODE_J, SDL_SCANCODE_K, SDL_SCANCODE_L,
    SDL_SCANCODE_M, SDL_SCANCODE_N, SDL_SCANCODE_O, SDL_SCANCODE_P, SDL_SCANCODE_Q, SDL_SCANCODE_R,
    SDL_SCANCODE_S, SDL_SCANCODE_T, SDL_SCANCODE_U, SDL_SCANCODE_V, SDL_SCANCODE_W, SDL_SCANCODE_X,
    SDL_SCANCODE_Y, SDL_SCANCODE_Z,
    SDL_SCANCODE_0, SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3, SDL_SCANCODE_4,
    SDL_SCANCODE_5, SDL_SCANCODE_6, SDL_SCANCODE_7, SDL_SCANCODE_8, SDL_SCANCODE_9,
    SDL_SCANCODE_F1, SDL_SCANCODE_F2, SDL_SCANCODE_F3, SDL_SCANCODE_F4, SDL_SCANCODE_F5,
    SDL_SCANCODE_F6, SDL_SCANCODE_F7, SDL_SCANCODE_F8, SDL_SCANCODE_F9, SDL_SCANCODE_F10,
    SDL_SCANCODE_F11, SDL_SCANCODE_F12,
    SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE,
    SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB, SDL_SCANCODE_BACKSPACE,
    SDL_SCANCODE_DELETE, SDL_SCANCODE_HOME, SDL_SCANCODE_END, SDL_SCANCODE_PAGEUP,
    SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_MINUS, SDL_SCANCODE_EQUALS, SDL_SCANCODE_COMMA,
    SDL_SCANCODE_PERIOD, SDL_SCANCODE_SLASH, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT,
    SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL, SDL_SCANCODE_LALT, SDL_SCANCODE_RALT,
};
constexpr std::array<int, mouseButtonCount> sdlMouseButtons{
    SDL_BUTTON_LEFT, SDL_BUTTON_MIDDLE, SDL_BUTTON_RIGHT,
};
constexpr std::array<int, gamepadButtonCount> sdlGamepadButtons{
    SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};
constexpr std::array<int, gamepadAxisCount> sdlGamepadAxes{
    SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_AXIS_RIGHTX,
    SDL_CONTROLLER_AXIS_RIGHTY, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
};
// clang-format on

// The event with one field set to our name for SDL's code, or nothing if we have no name for it.
template <typename Name, std::size_t Count>
std::optional<Event> withName(Event event, Name Event::*field, const std::array<int, Count>& codes,
                              int code) {
    const auto found = std::ranges::find(codes, code);
    if (found == codes.end()) {
        return std::nullopt;
    }
    event.*field = static_cast<Name>(found - codes.begin());
    return event;
}

Point pointAt(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

std::optional<Event> keyEvent(Event::Type type, const SDL_KeyboardEvent& key) {
    const SDL_Scancode code = key.keysym.scancode;
    return withName({.type = type, .isRepeat = key.repeat != 0}, &Event::key, scancodes,
                    code == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : code);
}

std::optional<Event> mouseButtonEvent(Event::Type type, const SDL_MouseButtonEvent& button) {
    return withName({.type = type, .position = pointAt(button.x, button.y)}, &Event::mouseButton,
                    sdlMouseButtons, button.button);
}

std::optional<Event> gamepadButtonEvent(Event::Type type, const SDL_ControllerButtonEvent& button) {
    return withName({.type = type}, &Event::gamepadButton, sdlGamepadButtons, button.button);
}

std::optional<Event> gamepadAxisEvent(const SDL_ControllerAxisEvent& axis) {
    // SDL's range goes one further below zero than above.
    const float amount = std::max(static_cast<float>(axis.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    return withName({.type = Event::Type::GamepadMoved, .amount = amount}, &Event::gamepadAxis,
                    sdlGamepadAxes, axis.axis);
}

Event wheelEvent(const SDL_MouseWheelEvent& wheel) {
    const bool isFlipped = wheel.direction == SDL_MOUSEWHEEL_FLIPPED;
    return {.type = Event::Type::Wheel, .amount = isFlipped ? -wheel.preciseY : wheel.preciseY};
}

}  // namespace

std::optional<Event> translateEvent(const SDL_Event& event) {
    using Type = Event::Type;
    switch (event.type) {
        case SDL_KEYDOWN:
            return keyEvent(Type::KeyDown, event.key);
        case SDL_KEYUP:
            return keyEvent(Type::KeyUp, event.key);
        case SDL_TEXTINPUT:
            return Event{.type = Type::TextTyped, .text = event.text.text};
        case SDL_MOUSEMOTION:
            return Event{.type = Type::MouseMoved,
                         .position = pointAt(event.motion.x, event.motion.y)};
        case SDL_MOUSEBUTTONDOWN:
            return mouseButtonEvent(Type::MouseDown, event.button);
        case SDL_MOUSEBUTTONUP:
            return mouseButtonEvent(Type::MouseUp, event.button);
        case SDL_MOUSEWHEEL:
            return wheelEvent(event.wheel);
        case SDL_CONTROLLERBUTTONDOWN:
            return gamepadButtonEvent(Type::GamepadDown, event.cbutton);
        case SDL_CONTROLLERBUTTONUP:
            return gamepadButtonEvent(Type::GamepadUp, event.cbutton);
        case SDL_CONTROLLERAXISMOTION:
            return gamepadAxisEvent(event.caxis);
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                return Event{.type = Type::FocusLost};
            }
            return std::nullopt;
        default:
            return std::nullopt;
    }
}

}  // namespace platform
