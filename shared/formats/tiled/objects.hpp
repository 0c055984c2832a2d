#pragma once

#include "formats/tiled/reading.hpp"

namespace formats {

// The objects of an object layer, from back to front. The map's tilesets must have been read.
std::vector<MapObject> readObjects(const Node& layer, const std::filesystem::path& folder,
                                   MapReading& reading);

}  // namespace formats
