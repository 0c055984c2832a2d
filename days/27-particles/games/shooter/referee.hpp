#pragma once

#include "messages.hpp"
#include "waves.hpp"

namespace shooter {

// Launches the ship, keeps the score, and ends the game.
class Referee : public Component {
public:
    explicit Referee(Waves& waves) : waves_(waves) {}

    void start() override;
    void update() override;

    const Waves& waves() const { return *waves_; }
    int shields() const;
    int score() const { return score_; }
    double secondsPlayed() const { return time().time - beganAt_; }

private:
    static constexpr float endingSeconds = 1.6F;

    Ref<Waves> waves_;
    Ref<GameObject> ship_{};
    bool isOver_ = false;
    int score_ = 0;
    double beganAt_ = 0;
};

}  // namespace shooter
