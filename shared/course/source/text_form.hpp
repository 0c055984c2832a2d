#pragma once

#include <string>
#include <string_view>

namespace course {

// The text with plain line ends and no byte order mark.
std::string plainText(std::string_view saved);

// Plain text with the line ends and byte order mark that an editor gave to `saved`. If nothing
// else differs, the result is `saved` itself.
std::string savedLike(std::string_view saved, const std::string& plain);

}  // namespace course
