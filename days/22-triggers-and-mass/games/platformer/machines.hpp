#pragma once

#include <algorithm>
#include <utility>

#include "terrain.hpp"

namespace platformer {

// A trigger with no RigidBody: it waits to be touched, and stops nothing.
struct Coin : GameObject {
    Coin() : GameObject("Coin") {
        addComponent<Circle>(
            {.radius = 10, .fill = palette::sun, .stroke = palette::paper, .lineWidth = 2});
        addComponent<Collider>({.isTrigger = true});
    }
};

struct Checkpoint : GameObject {
    Checkpoint() : GameObject("Checkpoint") {
        addComponent<Polygon>({.points = shapes::star(4, 22, 8), .fill = palette::mist});
        addComponent<Collider>({.points = shapes::rectangle(20, 300), .isTrigger = true});
    }
};

struct Crate : GameObject {
    Crate(float side, float mass, Color color) : GameObject("Crate") {
        addComponent<Polygon>({.points = shapes::rectangle(side, side), .fill = color});
        addComponent<Collider>();
        addComponent<Polygon>({.points = shapes::rectangle(side - 12, side - 12),
                               .fill = transparent,
                               .stroke = palette::night,
                               .lineWidth = 2});
        addComponent<RigidBody>({.gravity = {0, 1800}, .friction = 0.2F, .mass = mass});
        addComponent<Interpolation>();
    }
};

// Counts the crates that are in it.
class CrateSensor : public Component {
public:
    bool isOn() const { return crates_ > 0; }

    void onTriggerEnter(const Collision& collision) override { count(collision, 1); }
    void onTriggerExit(const Collision& collision) override { count(collision, -1); }

    void draw(Canvas& canvas) override {
        fillPolygon(canvas, shapes::rectangle(50, 8), {0, 24},
                    isOn() ? palette::sky : palette::coral);
        drawLabel(canvas, isOn() ? "Lift is on" : "Crate here", {0, 44}, 14, palette::mist);
    }

private:
    void count(const Collision& collision, int change) {
        if (collision.other.name == "Crate") {
            crates_ += change;
        }
    }

    int crates_ = 0;
};

// A trigger with a RigidBody: it notices everything, and neither pushes nor is pushed.
struct Sensor : GameObject {
    Sensor() : GameObject("Sensor") {
        addComponent<Collider>({.points = shapes::rectangle(40, 30), .isTrigger = true});
        addComponent<RigidBody>();
        addComponent<CrateSensor>();
    }
};

// Rises while it has power and the hero stands on it. Otherwise it sinks.
class LiftMotor : public Component {
public:
    LiftMotor(Ref<CrateSensor> power, float travel) : power_(std::move(power)), travel_(travel) {}

    void start() override { bottom_ = transform().position.y; }

    void onCollisionStay(const Collision& collision) override {
        // The normal points from the hero to the lift, so it points down if the hero is on top.
        if (collision.other.name == "Hero" && collision.normal.y > 0.5F) {
            secondsEmpty_ = 0;
        }
    }

    void fixedUpdate() override {
        secondsEmpty_ += Time::fixedDeltaTime;
        const float speed = power_->isOn() && secondsEmpty_ < 1 ? -160 : 160;
        float& y = transform().position.y;
        y = std::clamp(y + speed * Time::fixedDeltaTime, bottom_ - travel_, bottom_);
    }

private:
    Ref<CrateSensor> power_;
    float travel_;
    float bottom_ = 0;
    float secondsEmpty_ = 1;
};

// A column, so that nothing can get under it and be crushed.
struct Lift : Block {
    Lift(const Sensor& sensor, float travel) : Block({100, travel + 60}, palette::sky) {
        addComponent<LiftMotor>(sensor.getComponent<CrateSensor>(), travel);
        addComponent<Interpolation>();
    }
};

}  // namespace platformer
