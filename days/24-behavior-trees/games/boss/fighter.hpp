#pragma once

#include <algorithm>

#include "look.hpp"

namespace boss {

// Either side of the fight.
class Fighter : public Component {
public:
    float health;

    Fighter(float fullHealth, Color shotColor)
        : health(fullHealth), fullHealth_(fullHealth), shotColor_(shotColor) {}

    float healthShare() const { return std::clamp(health / fullHealth_, 0.0F, 1.0F); }
    bool isDefeated() const { return health <= 0; }

    void setOpponent(Fighter& opponent) { opponent_ = opponent; }
    Vector2 towardsOpponent() const {
        return opponent_->transform().position - transform().position;
    }

    void shoot(Vector2 velocity);

private:
    float fullHealth_;
    Color shotColor_;
    Ref<Fighter> opponent_{};
};

// Flies the player's fighter by the keys.
class Controls : public Component {
public:
    explicit Controls(Fighter& fighter) : fighter_(fighter) {}

    void update() override;

private:
    Fighter& fighter_;
    double nextShotAt_ = 0;
};

}  // namespace boss
