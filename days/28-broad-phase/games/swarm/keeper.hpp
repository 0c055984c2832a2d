#pragma once

#include "firefly.hpp"

namespace swarm {

// Hatches the swarm, watches the keys, and shows how much of it is lit.
class Keeper : public Component {
public:
    Keeper(Camera& camera, Vector2 fieldSize) : camera_(camera), fieldSize_(fieldSize) {}

    void update() override;
    void draw(Canvas& canvas) override;

private:
    static constexpr int goalPercent = 80;

    void hatchSome();
    void restartWith(int count);
    int percentLit() const;
    bool isOver() const { return percentLit() >= goalPercent || secondsLeft_ <= 0; }

    Ref<Camera> camera_;
    Vector2 fieldSize_;
    float secondsLeft_ = 30;
};

}  // namespace swarm
