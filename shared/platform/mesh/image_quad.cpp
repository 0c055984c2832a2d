#include "platform/mesh/image_quad.hpp"

#include <algorithm>
#include <cmath>

namespace platform {
namespace {

using Quad = std::array<Point, 4>;

// Cuts the quad down to the part of `source` that the image has. False if there is none.
bool cropToImage(Rectangle& source, Quad& corners, float width, float height) {
    const float left = std::max(source.x, 0.0F);
    const float top = std::max(source.y, 0.0F);
    const float right = std::min(source.x + source.width, width);
    const float bottom = std::min(source.y + source.height, height);
    const auto at = [&](float x, float y) {
        const float across = (x - source.x) / source.width;
        const float down = (y - source.y) / source.height;
        const Point origin = corners[0];
        return Point{
            origin.x + (corners[1].x - origin.x) * across + (corners[3].x - origin.x) * down,
            origin.y + (corners[1].y - origin.y) * across + (corners[3].y - origin.y) * down};
    };
    corners = {at(left, top), at(right, top), at(right, bottom), at(left, bottom)};
    source = {left, top, right - left, bottom - top};
    return right > left && bottom > top;
}

bool isAlongAnAxis(Point from, Point to) {
    constexpr float negligible = 0.01F;
    return std::abs(to.x - from.x) < negligible || std::abs(to.y - from.y) < negligible;
}

// Exact halves are common, and two tiles that reach one by different sums must round the same way.
float nearestPixelEdge(float position) {
    constexpr float justOverHalf = 0.5137F;
    return std::floor(position + justOverHalf);
}

// How far to stay inside a side of the source, in its own pixels. A screen pixel that a slanted
// edge only partly covers is coloured from its centre, which may lie outside the quad.
float slantedMargin(float sourceLength, Point from, Point to) {
    constexpr float reachInPixels = 0.7F;
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    return sourceLength * reachInPixels / std::max(length, 2 * reachInPixels);
}

}  // namespace

void addImageQuad(DrawList& list, const Image::Data& image, Rectangle source, Quad corners,
                  Color tint) {
    const auto width = static_cast<float>(image.width);
    const auto height = static_cast<float>(image.height);
    const bool sticksOut = source.x < 0 || source.y < 0 || source.x + source.width > width ||
                           source.y + source.height > height;
    if (sticksOut && !cropToImage(source, corners, width, height)) {
        return;
    }
    constexpr float roundingMargin = 1.0F / 256;
    Point margin{std::min(roundingMargin, source.width / 2),
                 std::min(roundingMargin, source.height / 2)};
    if (isAlongAnAxis(corners[0], corners[1]) && isAlongAnAxis(corners[0], corners[3])) {
        for (Point& corner : corners) {
            corner = {nearestPixelEdge(corner.x), nearestPixelEdge(corner.y)};
        }
    } else {
        margin = {slantedMargin(source.width, corners[0], corners[1]),
                  slantedMargin(source.height, corners[0], corners[3])};
    }
    list.addQuad(corners, tint,
                 {(source.x + margin.x) / width, (source.y + margin.y) / height,
                  (source.width - 2 * margin.x) / width, (source.height - 2 * margin.y) / height});
}

}  // namespace platform
