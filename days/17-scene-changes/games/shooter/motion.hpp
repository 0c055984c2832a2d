#pragma once

#include "style.hpp"

namespace shooter {

struct DriftOptions {
    Vector2 velocity{};  // pixels per second
    float spin = 0;      // radians per second
};

// Moves and turns its object at a steady rate.
class Drift : public Component, public DriftOptions {
public:
    using Options = DriftOptions;
    explicit Drift(Options options) : Options(options) {}

    void update() override {
        transform().position += velocity * time().deltaTime;
        transform().rotation += spin * time().deltaTime;
    }
};

// Brings its object back in at the top when it has left at the bottom.
class WrapAround : public Component {
public:
    void update() override {
        if (transform().position.y > arena.y + margin) {
            transform().position.y -= arena.y + 2 * margin;
        }
    }

private:
    static constexpr float margin = 40;
};

// Destroys its object once it is this far outside the arena.
class RemoveOffScreen : public Component {
public:
    explicit RemoveOffScreen(float margin) : margin_(margin) {}

    void update() override {
        const Vector2 at = transform().position;
        if (at.x < -margin_ || at.y < -margin_ || at.x > arena.x + margin_ ||
            at.y > arena.y + margin_) {
            gameObject().destroy();
        }
    }

private:
    float margin_;
};

}  // namespace shooter
