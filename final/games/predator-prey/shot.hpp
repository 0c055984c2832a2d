#pragma once

#include "palette.hpp"

namespace predator_prey {

// The messages that pass between the two.
struct ShotAt {};
struct Hit {};

// Flies straight, and tells its target if it gets there.
class ShotFlight : public Component {
public:
    ShotFlight(GameObject& target, Vector2 velocity) : target_(target), velocity_(velocity) {}

    void start() override { transform().rotation = velocity_.angle(); }

    void update() override {
        transform().position += velocity_ * time().deltaTime;
        secondsLeft_ -= time().deltaTime;
        const bool hits =
            target_ && (target_->worldPosition() - transform().position).magnitude() < 20;
        if (hits) {
            target_->sendMessage(Hit{});
        }
        if (hits || secondsLeft_ <= 0) {
            gameObject().destroy();
        }
    }

private:
    Ref<GameObject> target_;
    Vector2 velocity_;
    float secondsLeft_ = 1;
};

struct Shot : GameObject {
    Shot(GameObject& target, Vector2 velocity) : GameObject("Shot") {
        addComponent<Polygon>({.points = shapes::rectangle(16, 5), .fill = palette::sun});
        addComponent<ShotFlight>(target, velocity);
    }
};

}  // namespace predator_prey
