#pragma once

#include "style.hpp"

namespace shooter {

// Brings its object down from above to where it was placed, and sways it about that spot.
class Hover : public Component {
public:
    explicit Hover(float sway) : sway_(sway) {}

    void start() override;
    void update() override;

private:
    float sway_;  // pixels each way
    Vector2 station_{};
    float age_ = 0;  // seconds
};

// Follows the ship with its barrel, shows its line of fire, and shoots.
class Turret : public Component {
public:
    Turret(float reloadSeconds, int bolts) : reloadSeconds_(reloadSeconds), bolts_(bolts) {}

    void start() override;
    void update() override;
    void draw(Canvas& canvas) override;

private:
    float reloadSeconds_;
    int bolts_;
    float untilShot_ = 0;
    Ref<GameObject> target_{};
    Vector2 aim_ = Vector2::down();
};

struct Drone : GameObject {
    explicit Drone(float reloadSeconds);
};

// Slow to kill, and fires three at a time.
struct Cruiser : GameObject {
    Cruiser(float reloadSeconds, int health);
};

// Fires bolts from an object, spread evenly to each side of a direction.
void fireFan(const GameObject& from, Vector2 direction, int bolts, float radiansApart);

}  // namespace shooter
