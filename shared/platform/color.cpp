#include "platform/color.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "platform/color_names.hpp"
#include "platform/text.hpp"

namespace platform {
namespace {

// "8ce", "8ce8", "87ceeb" or "87ceeb80".
std::optional<Color> hexColor(std::string_view digits) {
    const std::size_t each = digits.size() > 4 ? 2 : 1;
    if (digits.size() != 3 * each && digits.size() != 4 * each) {
        return std::nullopt;
    }
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t index = 0; index * each < digits.size(); ++index) {
        const char* first = digits.data() + index * each;
        if (std::from_chars(first, first + each, channels[index], 16).ptr != first + each) {
            return std::nullopt;
        }
        channels[index] *= each == 1 ? 0x11 : 1;
    }
    return Color(channels[0], channels[1], channels[2], channels[3]);
}

// A percentage, or a number out of `full`. As in CSS, one that is out of range is clamped.
std::optional<std::uint8_t> colorChannel(std::string_view word, float full) {
    if (word.ends_with('%')) {
        word.remove_suffix(1);
        full = 100;
    }
    const std::optional<float> number = parseNumber(word, -1e9F, 1e9F);
    if (!number) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(std::lround(std::clamp(*number * 255 / full, 0.0F, 255.0F)));
}

// "135, 206, 235", "135, 206, 235, 0.5" or "135 206 235 / 50%".
std::optional<Color> rgbColor(std::string_view list) {
    constexpr std::string_view separators = ", /";
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    std::size_t count = 0;
    for (std::size_t start = list.find_first_not_of(separators); start < list.size(); ++count) {
        const std::size_t end = list.find_first_of(separators, start);
        const auto channel = colorChannel(list.substr(start, end - start), count < 3 ? 255 : 1);
        if (!channel || count == channels.size()) {
            return std::nullopt;
        }
        channels[count] = *channel;
        start = list.find_first_not_of(separators, end);
    }
    if (count < 3) {
        return std::nullopt;
    }
    return Color(channels[0], channels[1], channels[2], channels[3]);
}

std::optional<Color> cssColor(std::string_view css) {
    if (css.starts_with('#')) {
        return hexColor(css.substr(1));
    }
    if ((css.starts_with("rgb(") || css.starts_with("rgba(")) && css.ends_with(')')) {
        css.remove_suffix(1);
        return rgbColor(css.substr(css.find('(') + 1));
    }
    return namedColor(css);
}

}  // namespace

Color::Color(const char* css) {
    const std::string_view text = css != nullptr ? css : "";
    const std::optional<Color> color = cssColor(lowercase(text));
    if (!color) {
        throw std::invalid_argument(inQuotes(text) +
                                    " is not a colour; write a CSS name such as 'skyblue', or "
                                    "'#87ceeb', or 'rgb(135, 206, 235)'");
    }
    *this = *color;
}

}  // namespace platform
