#pragma once

#include <optional>
#include <string_view>

#include "platform/color.hpp"

namespace platform {

// The colour that CSS knows by this lower-case name, if there is one.
std::optional<Color> namedColor(std::string_view name);

}  // namespace platform
