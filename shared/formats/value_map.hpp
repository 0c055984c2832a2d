#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <variant>

namespace formats {

// Whole numbers are a kind of their own, because a double cannot hold every one above 2^53.
using Value = std::variant<bool, std::int64_t, double, std::string>;
using ValueMap = std::map<std::string, Value, std::less<>>;

}  // namespace formats
