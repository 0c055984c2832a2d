#pragma once

#include <string_view>

#include "formats/document/node.hpp"

namespace formats {

// Keeps the order of keys, and leaves out every `null`. Throws FormatError.
Node parseJson(std::string_view text);

}  // namespace formats
