#pragma once

#include <string>
#include <utility>

#include "palette.hpp"

namespace orbits {

// The message that sets how fast everything under an object goes round.
struct Pace {
    float factor = 1;
};

// Turns its object on the spot. Whatever is under that object, off to one side, goes in a circle.
class Pivot : public Component, public Receiver<Pace> {
public:
    Pivot(float radius, float radiansPerSecond) : radius_(radius), speed_(radiansPerSecond) {}

    void receive(const Pace& pace) override { pace_ = pace.factor; }
    void fixedUpdate() override { transform().rotation += speed_ * pace_ * Time::fixedDeltaTime; }

    void draw(Canvas& canvas) override {
        strokePolygon(canvas, shapes::regularPolygon(60, radius_), {}, palette::dusk, 2);
    }

private:
    float radius_;
    float speed_;
    float pace_ = 1;
};

// Writes the parent's name below it, and stays level however the parent turns.
class Label : public Component {
public:
    explicit Label(float drop) : drop_(drop) {}

    void lateUpdate() override {
        transform().rotation = -gameObject().parent()->worldMatrix().xAxis.angle();
    }

    void draw(Canvas& canvas) override {
        drawLabel(canvas, gameObject().parent()->name, {0, drop_}, 13, palette::mist);
    }

private:
    float drop_;
};

// A sun, a planet or a moon.
struct Globe : GameObject {
    Globe(std::string globeName, float radius, Color color) : GameObject(std::move(globeName)) {
        addComponent<Circle>({.radius = radius, .fill = color});
        addComponent<Collider>();
    }
};

}  // namespace orbits
