#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/value_map.hpp"

namespace formats {

// A custom property that a designer set in Tiled.
struct Property {
    std::string name{};  // empty for an item of a list
    std::string type{};  // string, int, float, bool, color, file, object, class or list
    // The value: a bool is "true" or "false", a colour is "#rrggbbaa" as in CSS, a file is a path
    // that is ready to open, and an object is its id.
    std::string text{};
    double number = 0;                // the value of an int, a float or an object
    std::vector<Property> members{};  // of a class or a list
};

using Properties = std::vector<Property>;

// Null if there is none of that name.
const Property* findProperty(const Properties& properties, std::string_view name);

// Each as a flag, a number or a text. A class's members are named as in "boss.speed", and a list's
// items as in "route.0".
ValueMap valuesOf(const Properties& properties);

}  // namespace formats
