#pragma once

#include <filesystem>

#include "formats/document/node.hpp"
#include "formats/map_object.hpp"

namespace formats {

// Changes whatever `node` states about an object, and leaves the rest of `object` as it is.
// Templates and tiles are not looked at.
void readObjectFields(const Node& node, const std::filesystem::path& folder, MapObject& object);

}  // namespace formats
