#pragma once

#include "formats/tiled/reading.hpp"

namespace formats {

// The cells of a tile layer that are not empty, in reading order, whether the layer is one block or
// many chunks. The map's tilesets must have been read.
std::vector<Cell> readCells(const Node& layer, MapReading& reading);

}  // namespace formats
