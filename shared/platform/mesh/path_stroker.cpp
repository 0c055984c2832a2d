#include "platform/mesh/path_stroker.hpp"

#include <algorithm>
#include <cmath>

namespace platform {
namespace {

Point movedBy(Point point, Point step, float times) {
    return {point.x + step.x * times, point.y + step.y * times};
}

}  // namespace

void PathStroker::stroke(const Path& path, float scale, float width, Color color, DrawList& list) {
    halfWidth_ = width * scale / 2;
    for (const Path::Part& part : path.parts()) {
        collectSegments(path.pointsOf(part), part.isClosed, scale);
        for (std::size_t index = 1; index < segments_.size(); ++index) {
            join(segments_[index - 1], segments_[index], color, list);
        }
        if (part.isClosed && segments_.size() > 1) {
            join(segments_.back(), segments_.front(), color, list);
        }
        for (const Segment& line : segments_) {
            list.addQuad(
                {movedBy(line.from, line.sideAtFrom, 1), movedBy(line.to, line.sideAtTo, 1),
                 movedBy(line.to, line.sideAtTo, -1), movedBy(line.from, line.sideAtFrom, -1)},
                color);
        }
    }
}

void PathStroker::collectSegments(std::span<const Point> points, bool isClosed, float scale) {
    constexpr float shortest = 0.01F;  // any shorter, and its direction is rounding error
    segments_.clear();
    Point from = movedBy({}, points.front(), scale);
    for (std::size_t index = 1; index < points.size() + (isClosed ? 1 : 0); ++index) {
        const Point to = movedBy({}, points[index % points.size()], scale);
        const float length = std::hypot(to.x - from.x, to.y - from.y);
        if (length >= shortest && std::isfinite(length)) {
            const Point direction{(to.x - from.x) / length, (to.y - from.y) / length};
            const Point side{-direction.y * halfWidth_, direction.x * halfWidth_};
            segments_.push_back({from, to, direction, length, side, side});
            from = to;
        }
    }
}

void PathStroker::join(Segment& before, Segment& after, Color color, DrawList& list) const {
    constexpr float sharpestPointed = -0.98F;  // the cosine of the turn
    const float cosine =
        before.direction.x * after.direction.x + before.direction.y * after.direction.y;
    const float sine =
        before.direction.x * after.direction.y - before.direction.y * after.direction.x;
    // Where the two edges on one side would meet.
    Point tip = movedBy({}, movedBy(before.sideAtTo, after.sideAtFrom, 1), 0.5F);
    if (cosine > sharpestPointed) {
        tip = movedBy({}, tip, 2 / (1 + cosine));
        const float setback = halfWidth_ * std::abs(sine) / (1 + cosine);
        if (2 * setback <= std::min(before.length, after.length)) {
            // Ending both on one slanted line paints no pixel twice, which alpha would show.
            before.sideAtTo = tip;
            after.sideAtFrom = tip;
            return;
        }
    }
    const float outwards = sine > 0 ? -1 : 1;
    const Point corner = before.to;
    list.addQuad({corner, movedBy(corner, before.sideAtTo, outwards),
                  movedBy(corner, tip, outwards), movedBy(corner, after.sideAtFrom, outwards)},
                 color);
}

}  // namespace platform
