#pragma once

#include <utility>
#include <vector>

#include "engine/core/component.hpp"

namespace engine {

struct PolygonOptions {
    std::vector<Vector2> points{};  // in the object's own space
    Color fill{255, 255, 255};
    Color stroke = transparent;
    float lineWidth = 1;
};

// Gives its object a shape. The options are its fields, and may be changed at any time.
class Polygon : public Component, public PolygonOptions {
public:
    using Options = PolygonOptions;
    explicit Polygon(Options options = {}) : Options(std::move(options)) {}

    // Fills the shape, then outlines it.
    void draw(Canvas& canvas) override;
};

}  // namespace engine
