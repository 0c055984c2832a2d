#pragma once

#include "combat.hpp"
#include "effects.hpp"
#include "motion.hpp"
#include "outlines.hpp"

namespace shooter {

// No two are alike: each has its own size, speed and spin.
struct Rock : GameObject {
    explicit Rock(Random& random) : GameObject("Rock") {
        tags = {"hostile"};
        transform().scale = {random.range(0.7F, 1.4F), random.range(0.7F, 1.4F)};
        addComponent<Polygon>({.points = outlines::rock(),
                               .fill = palette::stone,
                               .stroke = palette::mist,
                               .lineWidth = 2});
        addComponent<Drift>({.velocity = {random.range(-30, 30), random.range(60, 150)},
                             .spin = random.range(-2, 2)});
        addComponent<RemoveOffScreen>(50.0F);
        addComponent<Health>({.points = 2});
        addComponent<Collider>();
        addComponent<Wreck>(0.6F);
        addComponent<Bounty>(25);
    }
};

// Drops a rock from above every so often.
class RockShower : public Component {
public:
    explicit RockShower(float secondsApart) : secondsApart_(secondsApart) {}

    void update() override {
        untilNext_ -= time().deltaTime;
        if (untilNext_ <= 0) {
            untilNext_ += secondsApart_;
            scene().instantiate<Rock>({random().range(40, arena.x - 40), -40}, random());
        }
    }

private:
    float secondsApart_;
    float untilNext_ = 0;
};

}  // namespace shooter
