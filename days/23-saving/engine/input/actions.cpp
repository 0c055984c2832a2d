// Named actions: a game asks about "fire", and not about the keys and buttons that mean it.
#include <algorithm>
#include <stdexcept>

#include "engine/core/names.hpp"
#include "engine/input/input.hpp"

namespace engine {

void Input::bind(const std::string& action, std::vector<Binding> bindings) {
    if (std::find(actionNames_.begin(), actionNames_.end(), action) == actionNames_.end()) {
        if (actionNames_.size() == ButtonSet().size()) {
            throw std::length_error("a game can have at most 128 actions");
        }
        actionNames_.push_back(action);
        actionBindings_.emplace_back();
    }
    actionBindings_[actionIndex(action)] = std::move(bindings);
}

float Input::bindingValue(const Binding& binding) const {
    if (const auto* key = std::get_if<Key>(&binding)) {
        return isKeyDown(*key) ? 1 : 0;
    }
    if (const auto* button = std::get_if<MouseButton>(&binding)) {
        return isMouseDown(*button) ? 1 : 0;
    }
    if (const auto* button = std::get_if<GamepadButton>(&binding)) {
        return gamepad_.held[bitOf(*button)] ? 1 : 0;
    }
    const Stick stick = std::get<Stick>(binding);
    return std::max(gamepad_.axes[bitOf(stick.axis)] * stick.direction, 0.0F);
}

float Input::strongest(const std::vector<Binding>& bindings) const {
    float largest = 0;
    for (const Binding& binding : bindings) {
        largest = std::max(largest, bindingValue(binding));
    }
    return largest;
}

std::size_t Input::actionIndex(std::string_view action) const {
    return indexOfName(actionNames_, action, "action");
}

ButtonSet Input::heldActions() const {
    ButtonSet held;
    for (std::size_t index = 0; index < actionBindings_.size(); ++index) {
        held[index] = strongest(actionBindings_[index]) > 0.5F;
    }
    return held;
}

float Input::actionValue(std::string_view action) const {
    return strongest(actionBindings_[actionIndex(action)]);
}

float Input::actionAxis(std::string_view negative, std::string_view positive) const {
    return actionValue(positive) - actionValue(negative);
}

bool Input::isActionDown(std::string_view action) const {
    return heldActions()[actionIndex(action)];
}

bool Input::wasActionPressed(std::string_view action) const {
    return actionEdges_.pressed[actionIndex(action)];
}

bool Input::wasActionReleased(std::string_view action) const {
    return actionEdges_.released[actionIndex(action)];
}

}  // namespace engine
