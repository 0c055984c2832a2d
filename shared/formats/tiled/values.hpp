#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>

#include "formats/document/node.hpp"
#include "formats/tileset.hpp"

// The small values that turn up all over Tiled's files. `folder` is that of the file being read.
namespace formats {

// From "#AARRGGBB" or "#RRGGBB", with or without the "#". Nothing if it is missing or empty.
std::optional<platform::Color> readColor(const Node& node, std::string_view name);

// From the pair of keys `prefix` + "x" and `prefix` + "y".
platform::Point readPoint(const Node& node, const std::string& prefix, platform::Point fallback);

// The index of the choice that was made, which is the first if the key is missing.
std::size_t readChoice(const Node& node, std::string_view name,
                       std::initializer_list<std::string_view> choices);

// Empty if the key is missing or empty.
std::filesystem::path readPath(const Node& node, std::string_view name,
                               const std::filesystem::path& folder);

MapImage readImage(const Node& node, const std::filesystem::path& folder);

// The type of an object or a tile, which Tiled 1.9 alone wrote as "class".
std::string readType(const Node& node);

// Sorted by name.
Properties readProperties(const Node& owner, const std::filesystem::path& folder);

// Adds those of `defaults` that `properties` has none of. Both must be sorted by name.
void inheritProperties(Properties& properties, const Properties& defaults);

}  // namespace formats
