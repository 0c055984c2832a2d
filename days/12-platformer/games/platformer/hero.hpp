#pragma once

#include "palette.hpp"

namespace platformer {

// How the hero is getting on.
class Quest : public Component {
public:
    int falls = 0;
    float seconds = 0;
    bool isWon = false;

    void start() override { home_ = transform().position; }
    void update() override;
    void onCollisionEnter(const Collision& collision) override;

private:
    void goHome();

    Vector2 home_{};
};

struct Hero : GameObject {
    Hero();
};

}  // namespace platformer
