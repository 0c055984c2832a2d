#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace course {

// The pieces between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);

// The lines without their ends, LF or CRLF. A final line end does not start another line.
std::vector<std::string> splitLines(std::string_view text);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// Without the white space at either end.
std::string trim(std::string_view text);

// Only ASCII letters change.
std::string toLower(std::string_view text);

std::string replaceAll(std::string_view text, std::string_view old, std::string_view replacement);

bool contains(std::string_view text, std::string_view part);

// The decimal integer that is the whole of `text`, if it is one and fits.
std::optional<int> parseInteger(std::string_view text);

}  // namespace course
