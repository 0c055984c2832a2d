#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/format_error.hpp"
#include "formats/value_map.hpp"

namespace formats {

inline constexpr int saveVersion = 1;

// A file is in a later format than this program knows. It is not damaged.
class NewerVersionError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Both throw FormatError if it is not a save, or NewerVersionError. `readSave` throws
// std::system_error if the file cannot be opened. Naming the file is left to the caller.
ValueMap parseSave(std::string_view text);
ValueMap readSave(const std::filesystem::path& file);

// The text of a save. Throws FormatError if `readSave` would not give exactly these values back.
std::string printSave(const ValueMap& values);

}  // namespace formats
