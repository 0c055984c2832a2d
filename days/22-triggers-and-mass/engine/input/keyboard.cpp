#include "engine/input/keyboard.hpp"

namespace engine {

void Keyboard::handle(const Event& event) {
    switch (event.type) {
        case Event::Type::KeyDown:
            if (!event.isRepeat) {
                held.set(bitOf(event.key));
            }
            break;
        case Event::Type::KeyUp:
            held.reset(bitOf(event.key));
            break;
        case Event::Type::FocusLost:
            // Their KeyUp events will go to some other window.
            held.reset();
            break;
        default:
            break;
    }
}

}  // namespace engine
