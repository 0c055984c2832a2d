#include "engine/input/mouse.hpp"

namespace engine {

void Mouse::handle(const Event& event) {
    switch (event.type) {
        case Event::Type::MouseDown:
        case Event::Type::MouseUp:
            held.set(bitOf(event.mouseButton), event.type == Event::Type::MouseDown);
            position = {event.position.x, event.position.y};
            break;
        case Event::Type::MouseMoved:
            position = {event.position.x, event.position.y};
            break;
        case Event::Type::Wheel:
            wheel += event.amount;
            break;
        case Event::Type::FocusLost:
            held.reset();
            break;
        default:
            break;
    }
}

}  // namespace engine
