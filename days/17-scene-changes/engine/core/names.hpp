#pragma once

#include <span>
#include <string>
#include <string_view>

namespace engine {

// Where a name comes in a list. A misspelt name must not pass quietly, so if it is not there this
// throws std::invalid_argument, which says what `kind` of name it is and lists the right ones.
std::size_t indexOfName(std::span<const std::string> names, std::string_view name,
                        std::string_view kind);

}  // namespace engine
