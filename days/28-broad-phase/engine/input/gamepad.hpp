#pragma once

#include <array>

#include "engine/input/buttons.hpp"

namespace engine {

using platform::GamepadAxis;
using platform::GamepadButton;

struct Gamepad {
    // A stick at rest is never quite centred, so this much of its travel counts as none.
    static constexpr float deadZone = 0.2F;

    ButtonSet held{};
    std::array<float, platform::gamepadAxisCount> axes{};  // with the dead zone taken out

    void handle(const Event& event);
};

// 0 for an amount within `deadZone` of the centre. From there it grows evenly, with no jump, to 1
// at 1, and to -1 at -1.
float removeDeadZone(float amount, float deadZone);

}  // namespace engine
