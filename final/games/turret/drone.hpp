#pragma once

#include "palette.hpp"

namespace turret {

// The message that a drone sends when it is shot.
struct Downed {};

// Flies the way it faces, and turns towards its target only so fast.
class Homing : public Component {
public:
    Homing(GameObject& target, GameObject& scorer) : target_(target), scorer_(scorer) {}

    void start() override {
        body_ = gameObject().getComponent<RigidBody>();
        transform().rotation = bearing();
    }

    void fixedUpdate() override {
        const float largestTurn = degreesToRadians(90) * Time::fixedDeltaTime;
        transform().rotation = turnTowards(transform().rotation, bearing(), largestTurn);
        body_->velocity = Vector2::fromPolar(transform().rotation, 90);
    }

    void onCollisionEnter(const Collision& collision) override {
        if (collision.other.name == "Shot") {
            gameObject().destroy();
            scorer_->sendMessage(Downed{});
        }
    }

private:
    float bearing() const { return (target_->transform().position - transform().position).angle(); }

    Ref<GameObject> target_;
    Ref<GameObject> scorer_;
    Ref<RigidBody> body_{};
};

struct Drone : GameObject {
    Drone(GameObject& target, GameObject& scorer) : GameObject("Drone") {
        addComponent<Polygon>(
            {.points = {{18, 0}, {-8, 14}, {-15, 0}, {-8, -14}}, .fill = palette::coral});
        addComponent<Collider>();
        addComponent<RigidBody>();
        addComponent<Homing>(target, scorer);
    }
};

}  // namespace turret
