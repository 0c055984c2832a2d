#include "waves.hpp"

#include <algorithm>
#include <cmath>

#include "enemies.hpp"

namespace shooter {

void Waves::update() {
    if (!isClear()) {
        return;
    }
    untilNext_ -= time().deltaTime;
    if (untilNext_ <= 0) {
        untilNext_ = 1.2F;
        ++number_;
        sendNext();
    }
}

bool Waves::isClear() const {
    return std::none_of(enemies_.begin(), enemies_.end(),
                        [](const auto& enemy) { return bool(enemy); });
}

void Waves::sendNext() {
    // A V, which gets wider with each wave.
    const int drones = std::min(3 + 2 * number_, 11);
    enemies_.clear();
    for (int index = 0; index < drones; ++index) {
        const float across = index - (drones - 1) / 2.0F;
        const Vector2 station{arena.x / 2 + across * 660 / drones, 220 - 24 * std::abs(across)};
        enemies_.emplace_back(scene().instantiate<Drone>(station));
    }
}

}  // namespace shooter
