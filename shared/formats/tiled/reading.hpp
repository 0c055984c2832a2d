#pragma once

#include <filesystem>
#include <map>

#include "formats/document/files.hpp"
#include "formats/document/node.hpp"
#include "formats/map.hpp"

namespace formats {

// A map that is being read, and what its reading has used so far.
struct MapReading {
    Map map{};
    std::map<std::filesystem::path, MapObject> templates{};
    std::map<std::filesystem::path, std::uint32_t> firstGids{};  // of external tilesets
    FileReader files{};
    Allowance values{limits::values, "values"};
    Allowance cells{limits::cells, "cells"};
    Allowance copies{limits::copiedBytes, "bytes copied from templates and tiles"};

    // Reads a map, tileset or template, whether it is JSON or XML.
    Node parse(const std::filesystem::path& file);

    // Throws FormatError if none of the map's tilesets has that tile.
    Tile tile(std::uint32_t gid) const;
};

}  // namespace formats
