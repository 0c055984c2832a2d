#include "axis_view.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace sat_visualiser {
namespace {

constexpr Vector2 middle{400, 305};

// The polygon's corners, measured from the middle.
std::vector<Vector2> cornersOf(const Polygon& polygon) {
    std::vector<Vector2> corners;
    for (const Vector2 point : polygon.points) {
        corners.emplace_back(polygon.transform().apply(point) - middle);
    }
    return corners;
}

void drawSpan(Canvas& canvas, Vector2 axis, Interval span, float distance, Color color,
              float width) {
    const std::array ends{axis * span.min, axis * span.max};
    strokePolygon(canvas, ends, middle + axis.orthogonal() * distance, color, width);
}

}  // namespace

void AxisView::draw(Canvas& canvas) {
    canvas.clear(palette::night);
    int gaps = 0;
    for (const Ref<Polygon>& polygon : {first_, second_}) {
        const std::vector<Vector2> corners = cornersOf(*polygon);
        const float distance = polygon == first_ ? 165 : 235;
        for (std::size_t edge = 0; edge < corners.size(); ++edge) {
            gaps += drawAxis(canvas, edgeNormal(corners, edge).normalized(), distance) ? 1 : 0;
        }
    }
    drawVerdict(canvas, gaps);
}

bool AxisView::drawAxis(Canvas& canvas, Vector2 axis, float distance) const {
    const Interval first = project(cornersOf(*first_), axis);
    const Interval second = project(cornersOf(*second_), axis);
    const Interval gap{std::min(first.max, second.max), std::max(first.min, second.min)};
    const bool separates = gap.min <= gap.max;
    if (separates) {
        // Light shone along this band passes between the shapes.
        const Vector2 along = axis.orthogonal() * distance;
        const std::array band{axis * gap.min - along, axis * gap.max - along,
                              axis * gap.max + along, axis * gap.min + along};
        canvas.setAlpha(0.3F);
        fillPolygon(canvas, band, middle, palette::mint);
        canvas.setAlpha(1);
    }
    drawSpan(canvas, axis, {-135, 135}, distance, separates ? palette::mint : palette::slate, 2);
    drawSpan(canvas, axis, first, distance - 5, first_->fill, 5);
    drawSpan(canvas, axis, second, distance + 5, second_->fill, 5);
    return separates;
}

void AxisView::drawVerdict(Canvas& canvas, int gaps) const {
    const Ref<Collider> collider = first_->gameObject().getComponent<Collider>();
    const bool overlap = collider->overlaps(*second_->gameObject().getComponent<Collider>());
    drawLabel(canvas, overlap ? "Overlapping" : "Apart", {100, 32}, 28,
              overlap ? palette::coral : palette::mint);
    drawLabel(canvas, "Axes with a gap: " + std::to_string(gaps), {690, 32}, 18, palette::paper);
    drawLabel(canvas, "Arrows: move the triangle     Q, E: turn it     R: put it back", {400, 582},
              16, palette::mist);
}

}  // namespace sat_visualiser
