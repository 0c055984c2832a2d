#pragma once

#include "palette.hpp"

namespace sat_visualiser {

// Draws every axis that the test tries, with the shadow of each shape on it.
class AxisView : public Component {
public:
    AxisView(Polygon& first, Polygon& second) : first_(first), second_(second) {}

    void draw(Canvas& canvas) override;

private:
    // An axis has a direction but no place, so it is drawn out of the way, at a distance from the
    // middle. Returns whether the shadows on it leave a gap.
    bool drawAxis(Canvas& canvas, Vector2 axis, float distance) const;
    void drawVerdict(Canvas& canvas, int gaps) const;

    Ref<Polygon> first_;
    Ref<Polygon> second_;
};

}  // namespace sat_visualiser
