#pragma once

#include <string>
#include <string_view>

namespace course {

// A function's definition as somebody else might have typed it: with other names for parameters
// and locals, another layout, and a comment of theirs in place of ours. It does the same thing.
std::string disguised(std::string_view definition);

}  // namespace course
