#include "platform/mesh/path_filler.hpp"

#include <algorithm>
#include <cmath>

namespace platform {
namespace {

// Convex means always turning the same way, and going round only once.
bool isConvex(std::span<const Point> points) {
    // A closed curve ends a rounding error from its start, and that tiny edge points anywhere.
    constexpr float negligible = 0.001F;
    const Point end = points.back();
    const bool endsAtStart = std::abs(end.x - points[0].x) + std::abs(end.y - points[0].y) < 0.01F;
    const std::size_t count = points.size() - (endsAtStart ? 1 : 0);
    Point from = points[count - 1];
    Point before{from.x - points[count - 2].x, from.y - points[count - 2].y};
    bool turnsLeft = false;
    bool turnsRight = false;
    int reversals = 0;
    for (const Point to : points.first(count)) {
        const Point edge{to.x - from.x, to.y - from.y};
        const float turn = before.x * edge.y - before.y * edge.x;
        turnsLeft |= turn < -negligible;
        turnsRight |= turn > negligible;
        reversals += (before.x < 0) != (edge.x < 0) ? 1 : 0;
        // A repeated point has no direction, and must not hide the turn that is made there.
        before = to == from ? before : edge;
        from = to;
    }
    return !(turnsLeft && turnsRight) && reversals <= 2;
}

}  // namespace

void PathFiller::fill(const Path& path, float scale, Color color, DrawList& list) {
    const std::span<const Point> points = path.pointsOf(path.parts().front());
    if (path.parts().size() == 1 && points.size() >= 3 && isConvex(points)) {
        Vertex* vertex = list.addConvex(points.size());
        for (const Point point : points) {
            *vertex++ = {{point.x * scale, point.y * scale}, color};
        }
        return;
    }
    collectEdges(path, scale);
    fillBands(color, list);
}

void PathFiller::collectEdges(const Path& path, double scale) {
    waiting_.clear();
    for (const Path::Part& part : path.parts()) {
        Point from = path.pointsOf(part).back();
        for (const Point to : path.pointsOf(part)) {
            const bool goesDown = to.y > from.y;
            const Point upper = goesDown ? from : to;
            const Point lower = goesDown ? to : from;
            if (upper.y != lower.y) {
                const double slope = (double{lower.x} - upper.x) / (double{lower.y} - upper.y);
                waiting_.push_back(
                    {upper.y * scale, lower.y * scale, upper.x * scale, slope, goesDown ? 1 : -1});
            }
            from = to;
        }
    }
    std::ranges::sort(waiting_, std::greater{}, &Edge::top);
}

// Goes down the screen in bands, inside which no edge starts, ends or crosses another.
void PathFiller::fillBands(Color color, DrawList& list) {
    active_.clear();
    for (double top = 0; top < list.height();) {
        for (; !waiting_.empty() && waiting_.back().top <= top; waiting_.pop_back()) {
            active_.push_back(waiting_.back());
        }
        std::erase_if(active_, [top](const Edge& edge) { return edge.bottom <= top; });
        double bottom = list.height();
        if (!waiting_.empty()) {
            bottom = std::min(bottom, waiting_.back().top);
        }
        for (const Edge& edge : active_) {
            bottom = std::min(bottom, edge.bottom);
        }
        bottom = orderBand(top, bottom);
        fillBand(top, bottom, color, list);
        top = bottom;
    }
}

// Puts the active edges in order from the left, and returns how far down that order holds.
double PathFiller::orderBand(double top, double bottom) {
    // Crossings closer together than this cannot be seen, and would make endless bands.
    constexpr double thinnest = 1.0 / 16;
    const double probe = std::min(top + thinnest, (top + bottom) / 2);
    std::ranges::sort(active_, {}, [probe](const Edge& edge) { return edge.xAt(probe); });
    for (std::size_t index = 1; index < active_.size(); ++index) {
        const Edge& left = active_[index - 1];
        const Edge& right = active_[index];
        if (left.slope > right.slope) {
            const double gap = right.xAt(probe) - left.xAt(probe);
            const double crossing = probe + gap / (left.slope - right.slope);
            bottom = std::min(bottom, std::max(crossing, top + thinnest));
        }
    }
    return bottom;
}

void PathFiller::fillBand(double top, double bottom, Color color, DrawList& list) const {
    const auto at = [](const Edge& edge, double y) {
        return Point{static_cast<float>(edge.xAt(y)), static_cast<float>(y)};
    };
    int winding = 0;
    std::size_t entry = 0;
    for (std::size_t index = 0; index < active_.size(); ++index) {
        entry = winding == 0 ? index : entry;
        winding += active_[index].winding;
        if (winding == 0) {
            const Edge& left = active_[entry];
            const Edge& right = active_[index];
            list.addQuad({at(left, top), at(right, top), at(right, bottom), at(left, bottom)},
                         color);
        }
    }
}

}  // namespace platform
