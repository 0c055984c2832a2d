#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace course {

// A problem to show the user as it is: what went wrong, where, and what to do about it.
// The tool prints it as "course: MESSAGE" and exits with status 2.
class Error : public std::runtime_error {
public:
    template <typename... Values>
    explicit Error(fmt::format_string<Values...> message, Values&&... values)
        : std::runtime_error(fmt::format(message, std::forward<Values>(values)...)) {}
};

}  // namespace course
