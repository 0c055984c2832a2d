#pragma once

#include <string>

#include "formats/document/node.hpp"

namespace formats {

// Turns a TMX map, tileset or template into the tree that its JSON form would give.
// Throws FormatError.
Node parseTiledXml(const std::string& text);

}  // namespace formats
