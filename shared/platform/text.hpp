#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace platform {

// Removes the first line from `text`, and returns it without its LF, CRLF or CR.
std::string_view takeLine(std::string_view& text);

// Removes the first character from UTF-8 `text`, which must not be empty. Bytes that are not UTF-8
// come out as U+FFFD, the replacement character.
char32_t takeCharacter(std::string_view& text);

// Only the letters A to Z are changed.
std::string lowercase(std::string_view text);

// In quotes, cut short and with nothing in it that a terminal would act on: fit for a message.
std::string inQuotes(std::string_view text);

// The number that is the whole of `text`, if it is from `least` to `most`.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text, Number least, Number most) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec == std::errc{} && result.ptr == end && number >= least && number <= most) {
        return number;
    }
    return std::nullopt;
}

// The shortest text that reads back as exactly this number.
std::string exactText(float number);

}  // namespace platform
