#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/format_error.hpp"

namespace formats {

// A file's own text, in quotes and cut short, for a message.
std::string quote(std::string_view text);

// Does some reading, and puts `place` in front of the message if that fails.
template <typename Reading>
auto within(const std::string& place, const Reading& reading) {
    try {
        return reading();
    } catch (const FormatError& error) {
        throw FormatError(place + ": " + error.what());
    }
}

// Counts something up to a limit.
class Allowance {
public:
    Allowance(std::size_t limit, const char* what) : limit_(limit), what_(what) {}

    // Throws FormatError if this would pass the limit.
    void spend(std::size_t amount);

private:
    std::size_t limit_;
    const char* what_;
    std::size_t spent_ = 0;
};

}  // namespace formats
