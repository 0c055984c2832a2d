#pragma once

// What saves and scene files have in common. People edit both, so nothing in either is ignored.
#include <initializer_list>

#include "formats/document/node.hpp"
#include "formats/value_map.hpp"

namespace formats {

// Throws FormatError unless it is a table that has only these keys, none of them twice.
void expectKeys(const Node& table, std::initializer_list<std::string_view> keys);

// The table of flags, numbers and texts under this key. Empty if there is no such key.
ValueMap valuesUnder(const Node& table, std::string_view key);

// Throws FormatError if the file has no version, and NewerVersionError if it is after `latest`.
void expectVersion(const Node& root, int latest);

}  // namespace formats
