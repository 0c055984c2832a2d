#include "referee.hpp"

#include "combat.hpp"
#include "ship.hpp"

namespace shooter {

void Referee::start() {
    ship_ = scene().instantiate<Ship>(launchPad);
}

void Referee::update() {
    if (ship_) {
        return;
    }
    sinceEnd_ += time().deltaTime;
    if (sinceEnd_ >= endingSeconds) {
        sinceEnd_ = 0;
        ship_ = scene().instantiate<Ship>(launchPad);
    }
}

int Referee::shields() const {
    const Ref<Health> health = ship_ ? ship_->getComponent<Health>() : Ref<Health>();
    return health ? health->points : 0;
}

}  // namespace shooter
