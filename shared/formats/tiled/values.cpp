#include "formats/tiled/values.hpp"

#include <algorithm>
#include <charconv>

#include "formats/document/files.hpp"

namespace formats {

std::optional<platform::Color> readColor(const Node& node, std::string_view name) {
    const std::string written = node.textOf(name);
    if (written.empty()) {
        return std::nullopt;
    }
    const std::string digits = written.substr(written.starts_with('#') ? 1 : 0);
    const char* end = digits.data() + digits.size();
    std::uint32_t value = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, value, 16).ptr != end) {
        throw FormatError(quote(name) + " must be #RRGGBB or #AARRGGBB, not " + quote(written));
    }
    const auto byteAt = [&](int shift) { return static_cast<std::uint8_t>(value >> shift); };
    return platform::Color(byteAt(16), byteAt(8), byteAt(0), digits.size() == 8 ? byteAt(24) : 255);
}

platform::Point readPoint(const Node& node, const std::string& prefix, platform::Point fallback) {
    return {node.number(prefix + "x", fallback.x), node.number(prefix + "y", fallback.y)};
}

std::size_t readChoice(const Node& node, std::string_view name,
                       std::initializer_list<std::string_view> choices) {
    const std::string written = node.textOf(name, std::string(*choices.begin()));
    const auto* found = std::find(choices.begin(), choices.end(), written);
    if (found == choices.end()) {
        throw FormatError(quote(name) + " cannot be " + quote(written));
    }
    return found - choices.begin();
}

std::filesystem::path readPath(const Node& node, std::string_view name,
                               const std::filesystem::path& folder) {
    const std::filesystem::path written = portablePath(node.textOf(name));
    return written.empty() ? written : (folder / written).lexically_normal();
}

MapImage readImage(const Node& node, const std::filesystem::path& folder) {
    return {.file = readPath(node, "image", folder),
            .width = node.integer("imagewidth", {0, limits::pixels}, 0),
            .height = node.integer("imageheight", {0, limits::pixels}, 0),
            .transparentColor = readColor(node, "transparentcolor")};
}

std::string readType(const Node& node) {
    const std::string type = node.textOf("type");
    return type.empty() ? node.textOf("class") : type;
}

}  // namespace formats
