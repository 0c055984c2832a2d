#pragma once

#include <cmath>

#include "palette.hpp"

namespace triangles {

inline constexpr float frameSeconds = 1.0F / 60;

// Travels, and bounces off the edges of the screen.
class Bounce : public Component {
public:
    Mover mover;
    float radius;

    Bounce(Mover start, float size) : mover(start), radius(size) {}

    void update() override {
        const Vector2 margin{radius, radius};
        mover.move(frameSeconds);
        mover.bounceInside(margin, screenSize() - margin);
    }
};

// Turns a straight flight into hops.
class Gravity : public Component {
public:
    explicit Gravity(Bounce& bounce) : bounce_(bounce) {}

    void start() override { launchSpeed_ = std::abs(bounce_.mover.velocity.y); }

    void update() override {
        Mover& mover = bounce_.mover;
        mover.velocity += Vector2::down() * 700 * frameSeconds;
        if (mover.position.y >= screenSize().y - bounce_.radius) {
            mover.velocity.y = -launchSpeed_;
        }
    }

private:
    Bounce& bounce_;
    float launchSpeed_ = 0;
};

}  // namespace triangles
