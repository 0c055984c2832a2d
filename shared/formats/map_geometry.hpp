#pragma once

#include <vector>

#include "formats/map.hpp"

// Where Tiled puts things, in pixels. None of these counts a layer's offset or parallax.
namespace formats {

// The box that a tile fills when it is in a cell. One that is larger than the grid sticks out
// upwards and to the right.
platform::Rectangle boxOfCell(const Map& map, const Cell& cell, const Tile& tile);

// The box that a tile object's picture fills, measured from the object's centre.
platform::Rectangle boxOfTileObject(const MapObject& object, const Tile& tile);

// The furthest that any tile of the map's tilesets can stick out of its cell.
float overhangOf(const Map& map);

// The grid; for an infinite map, the part of it that has tiles.
platform::Rectangle boundsOf(const Map& map);

// The corners of an object's shape, turned and placed. A curve becomes many short sides.
std::vector<platform::Point> outlineOf(const MapObject& object);

// Where an image layer's picture goes to cover an area: once at (0, 0), or repeated. So that a
// tiny picture cannot stall a frame, it stops at `mostCopies` each way.
inline constexpr int mostCopies = 1024;
std::vector<platform::Rectangle> copiesOfPicture(const MapLayer& layer, platform::Rectangle picture,
                                                 platform::Rectangle area);

// The layer's cells within the range, in the order that the map draws them. It takes a binary
// search for each row, and never looks at the other cells.
std::vector<Cell> cellsIn(const Map& map, const MapLayer& layer, const CellRange& range);

}  // namespace formats
