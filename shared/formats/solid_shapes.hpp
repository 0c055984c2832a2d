#pragma once

#include <vector>

#include "formats/map.hpp"

namespace formats {

// One collision shape of an unflipped tile, whose corners are (0, 0) and (1, 1).
struct SolidShape {
    std::vector<platform::Point> points{};
    bool isUprightBox = false;
};

// The shapes that the tile was given in Tiled's collision editor, leaving out points and lines. If
// it was given none, and the layer's "solid" property is true, then the whole tile.
std::vector<SolidShape> solidShapesOf(const Tile& tile, const MapLayer& layer);

// Whether any of the layer's cells may have such a shape.
bool hasSolidTiles(const Map& map, const MapLayer& layer);

}  // namespace formats
