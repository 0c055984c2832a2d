#include "referee.hpp"

#include "combat.hpp"
#include "scenes.hpp"
#include "ship.hpp"

namespace shooter {

void Referee::start() {
    ship_ = scene().instantiate<Ship>(launchPad);
    beganAt_ = time().time;
}

void Referee::update() {
    if (ship_ && !waves_->areAllBeaten()) {
        return;
    }
    sinceEnd_ += time().deltaTime;
    if (sinceEnd_ >= endingSeconds) {
        goTo<GameOver>(scenes(),
                       Result{.score = score_, .wave = waves_->number(), .isVictory = bool(ship_)});
    }
}

int Referee::shields() const {
    const Ref<Health> health = ship_ ? ship_->getComponent<Health>() : Ref<Health>();
    return health ? health->points : 0;
}

}  // namespace shooter
