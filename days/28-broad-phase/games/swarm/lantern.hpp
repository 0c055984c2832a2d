#pragma once

#include <algorithm>

#include "firefly.hpp"

namespace swarm {

// The player: always hot, and with no RigidBody, so that the swarm cannot push it about.
class LanternPilot : public Component {
public:
    LanternPilot(Glow& glow, Vector2 fieldSize)
        : glow_(glow), corner_(fieldSize / 2 - Vector2{40, 40}) {}

    void fixedUpdate() override {
        Vector2& position = transform().position;
        position += input().keyDirection().normalized() * 300 * Time::fixedDeltaTime;
        position = {std::clamp(position.x, -corner_.x, corner_.x),
                    std::clamp(position.y, -corner_.y, corner_.y)};
        glow_->hotUntil = time().time + Glow::hotSeconds;
    }

private:
    Ref<Glow> glow_;
    Vector2 corner_;
};

struct Lantern : GameObject {
    explicit Lantern(Vector2 fieldSize) : GameObject("Lantern") {
        layer = "foreground";
        addComponent<Circle>(
            {.radius = 24, .fill = palette::paper, .stroke = palette::sun, .lineWidth = 6});
        addComponent<Collider>();
        addComponent<LanternPilot>(addComponent<Glow>(), fieldSize);
    }
};

}  // namespace swarm
