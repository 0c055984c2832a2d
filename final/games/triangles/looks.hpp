#pragma once

#include <cmath>
#include <deque>

#include "motion.hpp"

namespace triangles {

class Triangle : public Component {
public:
    Triangle(const Bounce& bounce, Color color) : bounce_(bounce), color_(color) {}

    void draw(Canvas& canvas) override {
        fillPolygon(canvas, shapes::triangle(bounce_.radius), bounce_.mover.position, color_);
    }

private:
    const Bounce& bounce_;
    Color color_;
};

// Leaves dots where it has been.
class Trail : public Component {
public:
    Trail(const Bounce& bounce, Color color) : bounce_(bounce), color_(color) {}

    void update() override {
        places_.push_back(bounce_.mover.position);
        if (places_.size() > 90) {
            places_.pop_front();
        }
    }

    void draw(Canvas& canvas) override {
        for (std::size_t index = 0; index < places_.size(); index += 3) {
            canvas.setAlpha((index + 1.0F) / places_.size());
            fillCircle(canvas, places_[index], 3, color_);
        }
    }

private:
    const Bounce& bounce_;
    Color color_;
    std::deque<Vector2> places_{};
};

// An outline that swells and shrinks.
class Halo : public Component {
public:
    explicit Halo(const Bounce& bounce) : bounce_(bounce) {}

    void update() override { phase_ += 5 * frameSeconds; }

    void draw(Canvas& canvas) override {
        const float radius = bounce_.radius + 16 + 6 * std::sin(phase_);
        strokePolygon(canvas, shapes::triangle(radius), bounce_.mover.position, palette::paper, 2);
    }

private:
    const Bounce& bounce_;
    float phase_ = 0;
};

class Backdrop : public Component {
public:
    void draw(Canvas& canvas) override {
        canvas.clear(palette::night);
        drawLabel(canvas, "Bounce + Triangle, and any mix of Gravity, Trail and Halo",
                  {screenSize().x / 2, 28}, 18, palette::mist);
    }
};

}  // namespace triangles
