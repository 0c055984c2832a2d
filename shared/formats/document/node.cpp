#include "formats/document/node.hpp"

#include <charconv>
#include <cmath>

namespace formats {

const Node* Node::find(std::string_view name) const {
    for (const Node& child : children) {
        if (child.key == name) {
            return &child;
        }
    }
    return nullptr;
}

const Node* Node::findEither(std::string_view name, std::string_view otherName) const {
    const Node* found = find(name);
    return found ? found : find(otherName);
}

const Node& Node::at(std::string_view name) const {
    const Node* found = find(name);
    if (!found) {
        throw FormatError(quote(name) + " is missing");
    }
    return *found;
}

std::span<const Node> Node::list(std::string_view name) const {
    const Node* found = find(name);
    if (!found) {
        return {};
    }
    if (found->kind != Kind::List && found->kind != Kind::Table) {
        throw FormatError(quote(name) + " must be a list, not " + quote(found->text));
    }
    return found->children;
}

std::string Node::textOf(std::string_view name, const std::string& fallback) const {
    const Node* found = find(name);
    return found ? found->text : fallback;
}

float Node::number(std::string_view name, std::optional<float> fallback) const {
    if (fallback && !find(name)) {
        return *fallback;
    }
    return static_cast<float>(parseNumber(at(name).text, name));
}

int Node::integer(std::string_view name, Range range, std::optional<int> fallback) const {
    if (fallback && !find(name)) {
        return *fallback;
    }
    return static_cast<int>(parseInteger(at(name).text, name, range.least, range.most));
}

bool Node::flag(std::string_view name, bool fallback) const {
    const std::string value = textOf(name, fallback ? "true" : "false");
    if (value != "true" && value != "1" && value != "false" && value != "0") {
        throw FormatError(quote(name) + " must be true or false, not " + quote(value));
    }
    return value == "true" || value == "1";
}

double parseNumber(std::string_view text, std::string_view name) {
    double value = 0;
    const char* end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    const bool fitsFloat = std::abs(value) <= std::numeric_limits<float>::max();
    if (result.ec != std::errc() || result.ptr != end || !fitsFloat) {
        throw FormatError(quote(name) + " must be a number, not " + quote(text));
    }
    return value;
}

std::int64_t parseInteger(std::string_view text, std::string_view name, std::int64_t least,
                          std::int64_t most) {
    const double value = parseNumber(text, name);
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most)) {
        throw FormatError(quote(name) + " must be a whole number from " + std::to_string(least) +
                          " to " + std::to_string(most) + ", not " + quote(text));
    }
    return static_cast<std::int64_t>(value);
}

}  // namespace formats
