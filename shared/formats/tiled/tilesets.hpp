#pragma once

#include "formats/tiled/reading.hpp"

namespace formats {

// Adds the tilesets that a map embeds or names.
void readTilesets(const Node& map, const std::filesystem::path& folder, MapReading& reading);

// The first gid of the tileset in `file`, which is added to the map if it is not there yet.
std::uint32_t requireTileset(const std::filesystem::path& file, MapReading& reading);

std::uint32_t readFirstGid(const Node& tileset);

}  // namespace formats
