#include "formats/tiled/xml.hpp"

#include <algorithm>
#include <sstream>

#include <pugixml.hpp>

#include "formats/limits.hpp"

namespace formats {
namespace {

void addText(Node& table, std::string key, std::string text) {
    table.children.push_back({Node::Kind::Text, std::move(key), std::move(text)});
}

void addNamed(Node& table, std::string key, Node value) {
    value.key = std::move(key);
    table.children.push_back(std::move(value));
}

// Copies an attribute up to its element's parent, where JSON has it.
void hoist(Node& table, const char* key, pugi::xml_attribute attribute) {
    if (attribute) {
        addText(table, key, attribute.value());
    }
}

// The gids of a <data> or a <chunk>: encoded text, or the oldest form, which has a <tile> for each.
Node convertGids(pugi::xml_node element) {
    Node data{.kind = element.child("tile") ? Node::Kind::List : Node::Kind::Text};
    data.text = element.text().get();
    for (const pugi::xml_node tile : element.children("tile")) {
        const char* gid = tile.attribute("gid").as_string("0");
        data.cells.push_back(static_cast<std::uint32_t>(parseInteger(gid, "gid", 0, UINT32_MAX)));
    }
    return data;
}

bool isLayer(std::string_view name) {
    return name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
}

class TiledXmlConverter {
public:
    Node convert(pugi::xml_node element) {
        Allowance(limits::nesting, "levels of nesting").spend(++depth_);
        Node table;
        for (const pugi::xml_attribute attribute : element.attributes()) {
            values_.spend(1);
            addText(table, attribute.name(), attribute.value());
        }
        addLists(table, element);
        for (const pugi::xml_node child : element.children()) {
            addChild(table, child);
        }
        addContent(table, element);
        --depth_;
        return table;
    }

private:
    // An empty `name` stands for every kind of layer.
    void addList(Node& table, const char* key, pugi::xml_node parent, std::string_view name) {
        Node list{.kind = Node::Kind::List};
        for (const pugi::xml_node child : parent.children()) {
            if (name.empty() ? isLayer(child.name()) : child.name() == name) {
                list.children.push_back(convert(child));
            }
        }
        if (!list.children.empty()) {
            addNamed(table, key, std::move(list));
        }
    }

    // Elements that repeat, which JSON gathers into lists.
    void addLists(Node& table, pugi::xml_node element) {
        const std::string_view name = element.name();
        if (name == "map") {
            addList(table, "tilesets", element, "tileset");
        }
        if (name == "map" || name == "group") {
            addList(table, "layers", element, "");
        } else if (name == "tileset") {
            addList(table, "tiles", element, "tile");
        } else if (name == "objectgroup") {
            addList(table, "objects", element, "object");
        } else if (name == "tile") {
            addList(table, "animation", element.child("animation"), "frame");
        } else if (name == "property" || name == "item") {
            addList(table, "value", element, "item");
            addList(table, "value", element.child("properties"), "property");
            return;
        }
        addList(table, "properties", element.child("properties"), "property");
    }

    // Elements that come once.
    void addChild(Node& table, pugi::xml_node child) {
        const std::string name = child.name();
        const std::string_view parent = child.parent().name();
        if (name == "image") {
            hoist(table, "image", child.attribute("source"));
            hoist(table, "imagewidth", child.attribute("width"));
            hoist(table, "imageheight", child.attribute("height"));
            hoist(table, "transparentcolor", child.attribute("trans"));
        } else if (name == "data") {
            hoist(table, "encoding", child.attribute("encoding"));
            hoist(table, "compression", child.attribute("compression"));
            addList(table, "chunks", child, "chunk");
            addNamed(table, name, convertGids(child));
        } else if (name == "ellipse" || name == "capsule" || name == "point") {
            addText(table, name, "true");
        } else if (name == "polygon" || name == "polyline") {
            addNamed(table, name, convertPoints(child.attribute("points").value()));
        } else if (name == "text" || name == "tileoffset" || parent == "template" ||
                   (name == "objectgroup" && parent == "tile")) {
            addNamed(table, name, convert(child));
        }
    }

    // What XML says with an element's name, or with the text inside it.
    static void addContent(Node& table, pugi::xml_node element) {
        const std::string name = element.name();
        if (isLayer(name)) {
            std::erase_if(table.children, [](const Node& child) { return child.key == "type"; });
            addText(table, "type", name == "layer" ? "tilelayer" : name);
        } else if (name == "chunk") {
            addNamed(table, "data", convertGids(element));
        } else if (name == "text") {
            addText(table, "text", element.text().get());
        } else if ((name == "property" || name == "item") && !table.find("value")) {
            addText(table, "value", element.text().get());
        }
    }

    // From "x,y x,y ...".
    Node convertPoints(const std::string& text) {
        Node list{.kind = Node::Kind::List};
        std::istringstream pairs(text);
        for (std::string pair; pairs >> pair;) {
            values_.spend(3);
            const std::size_t comma = pair.find(',');
            Node& point = list.children.emplace_back();
            addText(point, "x", pair.substr(0, comma));
            addText(point, "y", comma == std::string::npos ? "" : pair.substr(comma + 1));
        }
        return list;
    }

    std::size_t depth_ = 0;
    Allowance values_{limits::values, "values"};
};

}  // namespace

Node parseTiledXml(const std::string& text) {
    // The parser cannot be stopped part way, so its tags and attributes are counted beforehand.
    const auto startsValue = [](char character) { return character == '<' || character == '='; };
    Allowance(limits::values, "values").spend(std::count_if(text.begin(), text.end(), startsValue));

    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!result) {
        const std::string_view before = std::string_view(text).substr(0, result.offset);
        const auto line = std::count(before.begin(), before.end(), '\n') + 1;
        throw FormatError("it is not valid XML: line " + std::to_string(line) + ": " +
                          result.description());
    }
    return TiledXmlConverter().convert(document.document_element());
}

}  // namespace formats
