#include "referee.hpp"

#include "combat.hpp"
#include "scenes.hpp"
#include "ship.hpp"

namespace shooter {

void Referee::start() {
    ship_ = scene().instantiate<Ship>(launchPad);
    beganAt_ = time().time;
    events().listen<EnemyDestroyed>(
        *this, [this](const EnemyDestroyed& enemy) { score_ += enemy.points; });
}

void Referee::update() {
    if (isOver_ || (ship_ && !waves_->areAllBeaten())) {
        return;
    }
    isOver_ = true;
    const auto finish = [this] {
        goTo<GameOver>(scenes(),
                       Result{.score = score_, .wave = waves_->number(), .isVictory = bool(ship_)});
    };
    gameObject().addComponent<Timer>({.seconds = endingSeconds, .action = finish});
}

int Referee::shields() const {
    const Ref<Health> health = ship_ ? ship_->getComponent<Health>() : Ref<Health>();
    return health ? health->points : 0;
}

}  // namespace shooter
