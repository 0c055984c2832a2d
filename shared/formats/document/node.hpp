#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document/errors.hpp"

namespace formats {

// The whole numbers that a value may be, both ends included.
struct Range {
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();
};

inline constexpr Range notNegative{.least = 0};

// A piece of a parsed file. JSON and XML both become a tree of these, so that what a file means is
// worked out in one place. A getter with no fallback throws FormatError if its key is missing, and
// all of them throw if the value is of the wrong kind.
struct Node {
    enum class Kind { Text, Number, Flag, List, Table };

    Kind kind = Kind::Table;
    std::string key{};             // its name in a table
    std::string text{};            // a single value, as written
    std::vector<Node> children{};  // in the file's order
    // The numbers of a map's grid. It has millions, which is too many for a Node each.
    std::vector<std::uint32_t> cells{};

    const Node* find(std::string_view name) const;
    const Node* findEither(std::string_view name, std::string_view otherName) const;
    const Node& at(std::string_view name) const;
    std::span<const Node> list(std::string_view name) const;  // empty if missing

    std::string textOf(std::string_view name, const std::string& fallback = "") const;
    float number(std::string_view name, std::optional<float> fallback = {}) const;
    int integer(std::string_view name, Range range, std::optional<int> fallback = {}) const;
    bool flag(std::string_view name, bool fallback) const;
};

// The finite number that the whole of `text` spells. `name` is for the message if there is none.
double parseNumber(std::string_view text, std::string_view name);

// The same, for a whole number within the given bounds.
std::int64_t parseInteger(std::string_view text, std::string_view name, std::int64_t least,
                          std::int64_t most);

}  // namespace formats
