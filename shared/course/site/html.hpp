#pragma once

#include <map>
#include <string>
#include <string_view>

namespace course {

// Text that stays text, in an element or in a quoted attribute.
std::string escapeHtml(std::string_view text);

// A path as it is written in an address.
std::string escapePath(std::string_view path);

// Undoes `escapePath`.
std::string unescapePath(std::string_view address);

// The form with each {{name}} replaced by its value. Values are not searched in their turn.
std::string fillForm(std::string_view form, const std::map<std::string, std::string>& values);

}  // namespace course
