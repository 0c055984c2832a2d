#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/properties.hpp"
#include "platform/color.hpp"
#include "platform/geometry.hpp"

namespace formats {

// What a text object says, and how.
struct MapText {
    std::string text{};
    float size = 16;  // pixels
    platform::Color color{};
    platform::Point alignment{};  // in its box: 0 is left or top, 0.5 centred, 1 right or bottom
    bool wraps = false;
};

// A thing placed freely on a map, or one collision shape of a tile. What it leaves unsaid has been
// filled in from its template, and then from its tile.
struct MapObject {
    enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Tile, Text };

    int id = 0;
    std::string name{};
    std::string type{};  // which Tiled also calls its class
    Shape shape = Shape::Rectangle;
    platform::Point position{};  // of its anchor, in pixels
    platform::Size size{};
    // Where the anchor is in its box, from (0, 0) at the top left to (1, 1) at the bottom right.
    // Tile objects usually have (0, 1), and all others have (0, 0).
    platform::Point anchor{};
    float rotation = 0;  // radians, clockwise about the anchor
    bool isVisible = true;
    float opacity = 1;
    std::uint32_t gid = 0;                  // of a tile object, with its flip bits
    std::vector<platform::Point> points{};  // of a polygon or polyline, measured from `position`
    MapText text{};
    Properties properties{};
};

}  // namespace formats
