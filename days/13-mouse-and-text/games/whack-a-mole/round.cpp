#include "round.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace whack_a_mole {

void Round::start() {
    message_->text = "Whack " + std::to_string(goal) +
                     " moles before time is up.\nRight-click or press Space to start.";
}

void Round::update() {
    if (input().wasMousePressed(MouseButton::Right) || input().wasKeyPressed(Key::Space)) {
        begin();
    }
    if (secondsLeft_ > 0) {
        sendUpMoles();
        // Only the frame of the press counts. With `isMouseDown`, holding the button would do.
        if (input().wasMousePressed()) {
            swing();
        }
        secondsLeft_ = std::max(secondsLeft_ - time().deltaTime, 0.0F);
        if (secondsLeft_ == 0) {
            finish();
        }
    }
    const int wholeSeconds = static_cast<int>(std::ceil(secondsLeft_));
    status_->text = "Score " + std::to_string(score_) + "\nTime " + std::to_string(wholeSeconds);
}

void Round::begin() {
    score_ = 0;
    secondsLeft_ = length;
    untilNextMole_ = 0;
    message_->text = "Click a mole to whack it. The goal is " + std::to_string(goal) +
                     ".\nRight-click or Space starts again.";
}

void Round::sendUpMoles() {
    untilNextMole_ -= time().deltaTime;
    if (untilNextMole_ <= 0) {
        const float calm = secondsLeft_ / length;  // falls from 1 to 0
        moles_[random().integer(0, static_cast<int>(moles_.size()) - 1)]->peek(0.7F + calm);
        untilNextMole_ = random().range(0.25F, 0.55F + 0.2F * calm);
    }
}

void Round::swing() {
    for (const Ref<Mole>& mole : moles_) {
        if (mole->whack(input().mousePosition())) {
            ++score_;
        }
    }
}

void Round::finish() {
    message_->text = score_ >= goal ? "You win! The lawn is safe." : "The moles win this time.";
    message_->text += "\nRight-click or press Space to play again.";
}

}  // namespace whack_a_mole
