#pragma once

#include <algorithm>

#include "palette.hpp"

namespace orbits {

// Marks a globe as one that can be towed.
struct Moon : Component {};

// Flies about and takes moons in tow. Anything else that it touches wrecks it, moons and all.
class TugPilot : public Component {
public:
    void start() override { body_ = gameObject().getComponent<RigidBody>(); }

    void fixedUpdate() override {
        body_->velocity += (input().keyDirection().normalized() * 240 - body_->velocity) * 0.08F;
        if (input().keyDirection() != Vector2{}) {
            transform().rotation =
                turnTowards(transform().rotation, input().keyDirection().angle(), 0.15F);
        }
        Vector2& position = transform().position;
        position = {std::clamp(position.x, 0.0F, 800.0F), std::clamp(position.y, 0.0F, 600.0F)};
    }

    void onCollisionEnter(const Collision& collision) override {
        if (!collision.other.getComponent<Moon>()) {
            gameObject().destroy();
            return;
        }
        collision.other.getComponent<Collider>()->remove();
        collision.other.setParent(&gameObject(), Keep::WorldPose);
    }

    // Each moon drifts from where it was caught to its place in the line.
    void update() override {
        Vector2 place{-12, 0};
        for (GameObject* moon : gameObject().children()) {
            place.x -= 20;
            Vector2& position = moon->transform().position;
            position = smoothTowards(position, place, 0.2F, time().deltaTime);
        }
    }

private:
    Ref<RigidBody> body_{};
};

struct Tug : GameObject {
    Tug() : GameObject("Tug") {
        addComponent<Polygon>(
            {.points = {{16, 0}, {-12, 11}, {-6, 0}, {-12, -11}}, .fill = palette::mint});
        addComponent<Collider>();
        addComponent<RigidBody>();
        addComponent<TugPilot>();
    }
};

}  // namespace orbits
