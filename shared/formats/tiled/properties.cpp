#include "formats/properties.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "formats/limits.hpp"
#include "formats/tiled/values.hpp"

namespace formats {
namespace {

bool isNamedBefore(const Property& a, const Property& b) {
    return a.name < b.name;
}

bool isNumber(const Property& property) {
    return property.type == "int" || property.type == "float" || property.type == "object";
}

void addValues(const Properties& properties, const std::string& prefix, ValueMap& values) {
    for (std::size_t index = 0; index < properties.size(); ++index) {
        const Property& property = properties[index];
        const std::string name =
            prefix + (property.name.empty() ? std::to_string(index) : property.name);
        if (property.type == "class" || property.type == "list") {
            addValues(property.members, name + ".", values);
        } else if (property.type == "bool") {
            values[name] = property.text == "true";
        } else {
            values[name] = isNumber(property) ? Value(property.number) : Value(property.text);
        }
    }
}

std::string cssColor(platform::Color color) {
    std::string text = "#";
    for (const int channel : {color.red, color.green, color.blue, color.alpha}) {
        text += "0123456789abcdef"[channel / 16];
        text += "0123456789abcdef"[channel % 16];
    }
    return text;
}

// JSON does not state the types of a class's members.
std::string apparentType(const Node& value) {
    switch (value.kind) {
        case Node::Kind::Number:
            return "float";
        case Node::Kind::Flag:
            return "bool";
        case Node::Kind::List:
            return "list";
        case Node::Kind::Table:
            return "class";
        default:
            return "string";
    }
}

Properties readMembers(const Node& members, const Node* types, const std::filesystem::path& folder);

Property readProperty(const std::string& name, const std::string& type, const Node& value,
                      const std::filesystem::path& folder) {
    Allowance(limits::nameBytes, "bytes in a property's name").spend(name.size());
    Property property{.name = name, .type = type.empty() ? apparentType(value) : type};
    const Node holder{.children = {{.key = "value", .text = value.text}}};
    within("property " + quote(name), [&] {
        if (property.type == "class" || property.type == "list") {
            property.members = readMembers(value, nullptr, folder);
        } else if (property.type == "bool") {
            property.text = holder.flag("value", false) ? "true" : "false";
        } else if (property.type == "file") {
            property.text = readPath(holder, "value", folder).string();
        } else if (property.type == "color") {
            const std::optional<platform::Color> color = readColor(holder, "value");
            property.text = color ? cssColor(*color) : "";
        } else {
            property.text = value.text;
        }
        if (isNumber(property)) {
            property.number = parseNumber(value.text, "value");
        }
    });
    return property;
}

// They come as a list of {name, type, value}, or as a table from names to values. Before Tiled 1.2
// a second table, `types`, went with that.
Properties readMembers(const Node& members, const Node* types,
                       const std::filesystem::path& folder) {
    std::map<std::string, std::string> typeOf;
    for (const Node& type : types ? std::span(types->children) : std::span<const Node>()) {
        typeOf[type.key] = type.text;
    }
    const Node emptyText{.kind = Node::Kind::Text};
    Properties properties;
    for (const Node& member : members.children) {
        if (members.kind == Node::Kind::Table) {
            properties.push_back(readProperty(member.key, typeOf[member.key], member, folder));
        } else {
            const Node* value = member.find("value");
            properties.push_back(readProperty(member.textOf("name"), member.textOf("type"),
                                              value ? *value : emptyText, folder));
        }
    }
    std::stable_sort(properties.begin(), properties.end(), isNamedBefore);
    return properties;
}

}  // namespace

const Property* findProperty(const Properties& properties, std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name) {
            return &property;
        }
    }
    return nullptr;
}

ValueMap valuesOf(const Properties& properties) {
    ValueMap values;
    addValues(properties, "", values);
    return values;
}

Properties readProperties(const Node& owner, const std::filesystem::path& folder) {
    const Node* members = owner.find("properties");
    return members ? readMembers(*members, owner.find("propertytypes"), folder) : Properties();
}

void inheritProperties(Properties& properties, const Properties& defaults) {
    Properties all;
    std::set_union(properties.begin(), properties.end(), defaults.begin(), defaults.end(),
                   std::back_inserter(all), isNamedBefore);
    properties = std::move(all);
}

}  // namespace formats
