#pragma once

#include "messages.hpp"
#include "waves.hpp"

namespace shooter {

// Launches the ship, keeps the score, and ends the game.
class Referee : public Component, public Receiver<EnemyDestroyed> {
public:
    explicit Referee(Waves& waves) : waves_(waves) {}

    void start() override;
    void update() override;
    void receive(const EnemyDestroyed& enemy) override { score_ += enemy.points; }

    const Waves& waves() const { return *waves_; }
    int shields() const;
    int score() const { return score_; }

private:
    static constexpr float endingSeconds = 1.6F;

    Ref<Waves> waves_;
    Ref<GameObject> ship_{};
    float sinceEnd_ = 0;  // seconds
    int score_ = 0;
};

}  // namespace shooter
