#include "platform/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace platform {

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

char32_t takeCharacter(std::string_view& text) {
    constexpr char32_t replacement = 0xFFFD;
    const auto first = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(first);
    if (length == 0) {
        return first;
    }
    if (length == 1 || length > 4) {
        return replacement;
    }
    char32_t character = first & (0x7FU >> length);
    for (int index = 1; index < length; ++index) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) {
            return replacement;
        }
        character = character << 6U | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    return character >= 0x80 && character <= 0x10FFFF ? character : replacement;
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return "'" + shown + (text.size() > longest ? "...'" : "'");
}

std::string exactText(float number) {
    std::array<char, 64> digits{};
    char* first = digits.data();
    return {first,
            std::to_chars(first, first + digits.size(), number, std::chars_format::fixed).ptr};
}

}  // namespace platform
