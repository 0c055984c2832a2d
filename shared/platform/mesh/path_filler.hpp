#pragma once

#include <vector>

#include "platform/mesh/draw_list.hpp"
#include "platform/path.hpp"

namespace platform {

// Cuts the inside of a path into triangles that never overlap. As in a browser, a point is inside
// if the outline winds round it: a path may cross itself, and a part that runs the other way cuts
// a hole.
class PathFiller {
public:
    // `scale` is pixels per unit of the path.
    void fill(const Path& path, float scale, Color color, DrawList& list);

private:
    // In doubles, so that an edge which starts far off screen still arrives at the right pixel.
    struct Edge {
        double top = 0;
        double bottom = 0;
        double xAtTop = 0;
        double slope = 0;  // x for each y
        int winding = 0;

        double xAt(double y) const { return xAtTop + (y - top) * slope; }
    };

    void collectEdges(const Path& path, double scale);
    void fillBands(Color color, DrawList& list);
    double orderBand(double top, double bottom);
    void fillBand(double top, double bottom, Color color, DrawList& list) const;

    std::vector<Edge> waiting_{};  // the next to start is last
    std::vector<Edge> active_{};   // those that span the present band
};

}  // namespace platform
