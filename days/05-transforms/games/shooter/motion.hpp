#pragma once

#include "style.hpp"

namespace shooter {

// The game counts on getting 60 frames a second.
inline constexpr float frameSeconds = 1.0F / 60;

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
        transform().position += velocity * frameSeconds;
        transform().rotation += spin * frameSeconds;
    }
};

}  // namespace shooter
