#pragma once

#include "engine/core/component.hpp"

namespace engine {

struct CircleOptions {
    float radius = 0;
    Color fill{255, 255, 255};
    Color stroke = transparent;
    float lineWidth = 1;
};

// A disc around its object's origin. The options are its fields, and may be changed at any time.
class Circle : public Component, public CircleOptions {
public:
    using Options = CircleOptions;
    explicit Circle(Options options = {}) : Options(options) {}

    void draw(Canvas& canvas) override {
        fillCircle(canvas, {}, radius, fill);
        canvas.closePath();
        canvas.setStrokeColor(stroke);
        canvas.setLineWidth(lineWidth);
        canvas.stroke();
    }
};

}  // namespace engine
