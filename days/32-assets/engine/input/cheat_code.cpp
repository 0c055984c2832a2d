#include "engine/input/cheat_code.hpp"

#include "engine/input/input.hpp"

namespace engine {

void CheatCode::update() {
    for (const Key key : input().pressedKeys()) {
        if (!keys.empty() && completesCode(key) && action) {
            action();
        }
    }
}

bool CheatCode::completesCode(Key key) {
    recent_.push_back(key);
    while (recent_.size() > keys.size()) {
        recent_.erase(recent_.begin());
    }
    if (recent_ != keys) {
        return false;
    }
    recent_.clear();
    return true;
}

}  // namespace engine
