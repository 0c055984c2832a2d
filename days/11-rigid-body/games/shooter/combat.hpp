#pragma once

#include "messages.hpp"

namespace shooter {

struct HealthOptions {
    int points = 1;
    float graceSeconds = 0;  // after a hit, in which it cannot be hurt again
};

// Takes damage, flashes, and destroys its object when there is nothing left.
class Health : public Component, public HealthOptions, public Receiver<Damage> {
public:
    using Options = HealthOptions;
    explicit Health(Options options = {}) : Options(options) {}

    void receive(const Damage& damage) override;
    void update() override { sinceHit_ += time().deltaTime; }
    void draw(Canvas& canvas) override;

private:
    float sinceHit_ = 100;  // seconds
};

// When its object runs into another, that one takes this much damage, and its own takes 1.
class Impact : public Component {
public:
    explicit Impact(int strength) : strength_(strength) {}

    void onCollisionEnter(const Collision& collision) override { strike(collision.other); }

private:
    void strike(GameObject& other);

    int strength_;
};

}  // namespace shooter
