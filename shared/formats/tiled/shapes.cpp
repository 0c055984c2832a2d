#include "formats/tiled/shapes.hpp"

#include <numbers>

#include "formats/tiled/values.hpp"

namespace formats {
namespace {

std::vector<platform::Point> readOutline(const Node& list) {
    std::vector<platform::Point> points;
    for (const Node& point : list.children) {
        points.push_back({point.number("x"), point.number("y")});
    }
    return points;
}

MapText readText(const Node& node) {
    const std::size_t across = readChoice(node, "halign", {"left", "center", "right", "justify"});
    const std::size_t down = readChoice(node, "valign", {"top", "center", "bottom"});
    return {.text = node.textOf("text"),
            .size = node.number("pixelsize", 16),
            .color = readColor(node, "color").value_or(platform::Color()),
            .alignment = {static_cast<float>(across % 3) / 2, static_cast<float>(down) / 2},
            .wraps = node.flag("wrap", false)};
}

void readShape(const Node& node, MapObject& object) {
    using Shape = MapObject::Shape;
    if (const Node* gid = node.find("gid")) {
        object.gid = static_cast<std::uint32_t>(parseInteger(gid->text, "gid", 0, UINT32_MAX));
        object.shape = object.gid == 0 ? Shape::Rectangle : Shape::Tile;
    } else if (const Node* outline = node.findEither("polygon", "polyline")) {
        object.shape = outline->key == "polygon" ? Shape::Polygon : Shape::Polyline;
        object.points = readOutline(*outline);
    } else if (const Node* text = node.find("text")) {
        object.shape = Shape::Text;
        object.text = readText(*text);
    } else if (node.flag("ellipse", false)) {
        object.shape = Shape::Ellipse;
    } else if (node.flag("capsule", false)) {
        object.shape = Shape::Capsule;
    } else if (node.flag("point", false)) {
        object.shape = Shape::Point;
    }
}

}  // namespace

void readObjectFields(const Node& node, const std::filesystem::path& folder, MapObject& object) {
    object.id = node.integer("id", notNegative, 0);
    object.name = node.textOf("name", object.name);
    if (const std::string type = readType(node); !type.empty()) {
        object.type = type;
    }
    object.position = readPoint(node, "", object.position);
    object.size = {node.number("width", object.size.width),
                   node.number("height", object.size.height)};
    if (node.find("rotation")) {
        object.rotation = node.number("rotation") * (std::numbers::pi_v<float> / 180);
    }
    object.isVisible = node.flag("visible", object.isVisible);
    object.opacity = node.number("opacity", object.opacity);
    readShape(node, object);

    Properties properties = readProperties(node, folder);
    inheritProperties(properties, object.properties);
    object.properties = std::move(properties);
}

}  // namespace formats
