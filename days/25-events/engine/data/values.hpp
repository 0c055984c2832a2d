#pragma once

#include "formats/value_map.hpp"

namespace engine {

// Flags, numbers and texts by name: what a save holds, and what a file tells a prefab.
struct Values {
    formats::ValueMap byName{};

    void set(const std::string& name, formats::Value value) { byName[name] = std::move(value); }

    // Each gives the fallback if there is no such name, and throws std::invalid_argument if its
    // value is of another kind. 3 and 3.0 are both numbers, and both whole.
    bool flag(std::string_view name, bool fallback = false) const;
    std::int64_t integer(std::string_view name, std::int64_t fallback = 0) const;
    double number(std::string_view name, double fallback = 0) const;
    std::string text(std::string_view name, const std::string& fallback = "") const;
};

}  // namespace engine
