#include "engine/input/input.hpp"

namespace engine {

void Input::read(std::span<const Event> events) {
    for (const Event& event : events) {
        keyboard_.handle(event);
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

}  // namespace engine
