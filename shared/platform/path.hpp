#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "platform/affine.hpp"

namespace platform {

// The outline that a canvas fills or strokes: runs of straight lines in the window's units. Curves
// are cut into lines as they are added, finely enough to look smooth at that size.
class Path {
public:
    struct Part {
        std::size_t first = 0;
        std::size_t count = 0;
        bool isClosed = false;
    };

    // Keeps its memory for the next outline.
    void clear();

    // A point that is not finite spoils the whole path, until it is cleared.
    void moveTo(Point point);
    void lineTo(Point point);
    void curveTo(Point control1, Point control2, Point end);
    void quadraticTo(Point control, Point end);
    // Follows the unit circle, as placed by `circle`, through `sweep` radians from `start`.
    void arc(const Affine& circle, float start, float sweep);
    void close();

    bool isDrawable() const { return isFinite_ && !points_.empty(); }
    std::span<const Point> points() const { return points_; }
    std::span<const Part> parts() const { return parts_; }
    std::span<const Point> pointsOf(const Part& part) const {
        return std::span(points_).subspan(part.first, part.count);
    }

private:
    Point pen(Point fallback) const;

    std::vector<Point> points_{};
    std::vector<Part> parts_{};
    bool isFinite_ = true;
};

}  // namespace platform
