#include "engine/input/gamepad.hpp"

#include <algorithm>
#include <cmath>

namespace engine {

void Gamepad::handle(const Event& event) {
    if (event.type == Event::Type::GamepadDown || event.type == Event::Type::GamepadUp) {
        held.set(bitOf(event.gamepadButton), event.type == Event::Type::GamepadDown);
    } else if (event.type == Event::Type::GamepadMoved) {
        axes.at(bitOf(event.gamepadAxis)) = removeDeadZone(event.amount, deadZone);
    } else if (event.type == Event::Type::FocusLost) {
        *this = {};
    }
}

float removeDeadZone(float amount, float deadZone) {
    const float beyond = std::max(std::abs(amount) - deadZone, 0.0F);
    return std::copysign(beyond / (1 - deadZone), amount);
}

}  // namespace engine
