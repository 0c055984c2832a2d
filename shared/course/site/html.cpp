#include "course/site/html.hpp"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

#include "course/base/text.hpp"

namespace course {

std::string escapeHtml(std::string_view text) {
    const std::string safe = replaceAll(replaceAll(text, "&", "&amp;"), "\"", "&quot;");
    return replaceAll(replaceAll(safe, "<", "&lt;"), ">", "&gt;");
}

std::string escapePath(std::string_view path) {
    std::string address;
    for (const char character : path) {
        const auto byte = static_cast<unsigned char>(character);
        const bool isPlain = std::isalnum(byte) != 0 || contains("/-_.", {&character, 1});
        address += isPlain ? std::string(1, character) : fmt::format("%{:02X}", byte);
    }
    return address;
}

std::string unescapePath(std::string_view address) {
    std::string path;
    while (!address.empty()) {
        unsigned char byte = 0;
        const char* next = address.data();
        const bool isEscape = address.size() >= 3 && *next == '%' &&
                              std::from_chars(next + 1, next + 3, byte, 16).ptr == next + 3;
        path += isEscape ? static_cast<char>(byte) : *next;
        address.remove_prefix(isEscape ? 3 : 1);
    }
    return path;
}

std::string fillForm(std::string_view form, const std::map<std::string, std::string>& values) {
    std::string filled;
    for (std::size_t open = form.find("{{"); open != form.npos; open = form.find("{{")) {
        const std::size_t close = form.find("}}", open);
        filled += form.substr(0, open);
        filled += values.at(std::string(form.substr(open + 2, close - open - 2)));
        form.remove_prefix(close + 2);
    }
    return filled += form;
}

}  // namespace course
