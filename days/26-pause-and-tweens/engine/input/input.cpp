#include "engine/input/input.hpp"

#include <algorithm>

namespace engine {

void Input::read(std::span<const Event> events) {
    keyEdges_ = {};
    mouseEdges_ = {};
    actionEdges_ = {};
    mouse_.wheel = 0;
    olderKeys_ = std::min(recentKeys_.size(), longestCode);
    recentKeys_.erase(recentKeys_.begin(), recentKeys_.end() - olderKeys_);
    typedText_.clear();
    // Comparing around each event, and not around the whole frame, catches a quick tap.
    for (const Event& event : events) {
        const ButtonSet keysBefore = keyboard_.held;
        const ButtonSet buttonsBefore = mouse_.held;
        const ButtonSet actionsBefore = heldActions();
        keyboard_.handle(event);
        mouse_.handle(event);
        gamepad_.handle(event);
        keyEdges_.record(keysBefore, keyboard_.held);
        mouseEdges_.record(buttonsBefore, mouse_.held);
        actionEdges_.record(actionsBefore, heldActions());
        if (event.type == Event::Type::KeyDown && !event.isRepeat) {
            recentKeys_.push_back(event.key);
        }
        if (event.type == Event::Type::TextTyped) {
            typedText_ += event.text;
        } else if (event.type == Event::Type::KeyDown && event.key == Key::Backspace) {
            typedText_ += '\b';
        }
    }
}

bool Input::isKeyDown(Key key) const {
    return keyboard_.held[bitOf(key)];
}

float Input::keyAxis(Key negative, Key positive) const {
    return (isKeyDown(positive) ? 1.0F : 0.0F) - (isKeyDown(negative) ? 1.0F : 0.0F);
}

Vector2 Input::keyDirection() const {
    const auto either = [this](Key arrow, Key letter) {
        return isKeyDown(arrow) || isKeyDown(letter) ? 1.0F : 0.0F;
    };
    return {either(Key::Right, Key::D) - either(Key::Left, Key::A),
            either(Key::Down, Key::S) - either(Key::Up, Key::W)};
}

bool Input::wasCodeEntered(const std::vector<Key>& code) const {
    for (std::size_t end = olderKeys_ + 1; end <= recentKeys_.size(); ++end) {
        if (end >= code.size() &&
            std::equal(code.begin(), code.end(), recentKeys_.begin() + (end - code.size()))) {
            return true;
        }
    }
    return false;
}

bool Input::isMouseDown(MouseButton button) const {
    return mouse_.held[bitOf(button)];
}

bool Input::wasMousePressed(MouseButton button) const {
    return mouseEdges_.pressed[bitOf(button)];
}

bool Input::wasMouseReleased(MouseButton button) const {
    return mouseEdges_.released[bitOf(button)];
}

}  // namespace engine
