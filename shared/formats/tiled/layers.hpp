#pragma once

#include "formats/tiled/reading.hpp"

namespace formats {

// Adds all of a map's layers, with its groups flattened. Its tilesets must have been read.
void readLayers(const Node& map, const std::filesystem::path& folder, MapReading& reading);

}  // namespace formats
