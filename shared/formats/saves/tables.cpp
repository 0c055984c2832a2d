#include "formats/saves/tables.hpp"

#include <algorithm>

#include "formats/save.hpp"
#include "platform/text.hpp"

namespace formats {
namespace {

template <typename Number>
std::optional<Number> anyNumberIn(std::string_view text) {
    using Limits = std::numeric_limits<Number>;
    return platform::parseNumber(text, Limits::lowest(), Limits::max());
}

Value singleValueOf(const Node& node) {
    if (node.kind == Node::Kind::Flag) {
        return node.text == "true";
    }
    if (node.kind == Node::Kind::Text) {
        return node.text;
    }
    if (const auto whole = anyNumberIn<std::int64_t>(node.text)) {
        return *whole;
    }
    if (const auto number = anyNumberIn<double>(node.text)) {
        return *number;
    }
    throw FormatError(quote(node.key) + " must be a number, some text, true or false");
}

}  // namespace

void expectKeys(const Node& table, std::initializer_list<std::string_view> keys) {
    if (table.kind != Node::Kind::Table) {
        throw FormatError("it must be a table, between { and }");
    }
    for (const Node& child : table.children) {
        if (std::find(keys.begin(), keys.end(), child.key) == keys.end()) {
            std::string choices;
            for (const std::string_view key : keys) {
                choices.append(choices.empty() ? "" : ", ").append(key);
            }
            throw FormatError("there is no key " + quote(child.key) +
                              "; the choices are: " + choices);
        }
        if (table.find(child.key) != &child) {
            throw FormatError(quote(child.key) + " is given twice");
        }
    }
}

ValueMap valuesUnder(const Node& table, std::string_view key) {
    const Node* found = table.find(key);
    if (found && found->kind != Node::Kind::Table) {
        throw FormatError(quote(key) + " must be a table, between { and }");
    }
    ValueMap values;
    for (const Node& child : table.list(key)) {
        if (!values.emplace(child.key, singleValueOf(child)).second) {
            throw FormatError(quote(child.key) + " is given twice");
        }
    }
    return values;
}

void expectVersion(const Node& root, int latest) {
    const int version = root.integer("version", {.least = 1});
    if (version > latest) {
        throw NewerVersionError("it is version " + std::to_string(version) +
                                ", and this program reads version " + std::to_string(latest));
    }
}

}  // namespace formats
