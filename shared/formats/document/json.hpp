#pragma once

#include <string_view>

#include "formats/document/node.hpp"

namespace formats {

// Keeps the order of keys, and leaves out every `null`. If `cellsKey` is given, the whole numbers
// of any list of that name go into its `Node::cells`. Throws FormatError.
Node parseJson(std::string_view text, std::string_view cellsKey = {});

}  // namespace formats
