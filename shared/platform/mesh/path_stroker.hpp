#pragma once

#include <vector>

#include "platform/mesh/draw_list.hpp"
#include "platform/path.hpp"

namespace platform {

// Turns the lines of a path into triangles. Ends are cut square. Corners are pointed, unless the
// point would be more than five line widths long.
class PathStroker {
public:
    // `scale` is pixels per unit of the path and of `width`.
    void stroke(const Path& path, float scale, float width, Color color, DrawList& list);

private:
    struct Segment {
        Point from{};
        Point to{};
        Point direction{};
        float length = 0;
        // From each end to the edge of the stroke on one side; the other edge is opposite.
        Point sideAtFrom{};
        Point sideAtTo{};
    };

    void collectSegments(std::span<const Point> points, bool isClosed, float scale);
    void join(Segment& before, Segment& after, Color color, DrawList& list) const;

    float halfWidth_ = 0;
    std::vector<Segment> segments_{};
};

}  // namespace platform
