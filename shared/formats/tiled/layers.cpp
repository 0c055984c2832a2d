#include "formats/tiled/layers.hpp"

#include <algorithm>

#include "formats/tiled/cells.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/values.hpp"

namespace formats {
namespace {

platform::Color multiplyTints(platform::Color a, platform::Color b) {
    const auto product = [](int x, int y) {
        return static_cast<std::uint8_t>((x * y + 127) / 255);
    };
    return {product(a.red, b.red), product(a.green, b.green), product(a.blue, b.blue),
            product(a.alpha, b.alpha)};
}

LayerStyle readStyle(const Node& node, const LayerStyle& outer) {
    // Image layers from before Tiled 0.15 have a position where later ones have an offset.
    const platform::Point position =
        node.find("image") ? readPoint(node, "", {}) : platform::Point();
    const platform::Point offset = readPoint(node, "offset", position);
    const platform::Point parallax = readPoint(node, "parallax", {1, 1});
    const platform::Color tint = readColor(node, "tintcolor").value_or(LayerStyle().tint);
    return {.isVisible = node.flag("visible", true) && outer.isVisible,
            .opacity = std::clamp(node.number("opacity", 1), 0.0F, 1.0F) * outer.opacity,
            .tint = multiplyTints(tint, outer.tint),
            .offset = {offset.x + outer.offset.x, offset.y + outer.offset.y},
            .parallax = {parallax.x * outer.parallax.x, parallax.y * outer.parallax.y}};
}

MapLayer readLayer(const Node& node, std::optional<std::size_t> group,
                   const std::filesystem::path& folder, MapReading& reading) {
    MapLayer layer{.name = node.textOf("name"), .type = node.textOf("class"), .group = group};
    layer.kind = static_cast<MapLayer::Kind>(
        readChoice(node, "type", {"tilelayer", "objectgroup", "imagelayer", "group"}));
    layer.style = readStyle(node, group ? reading.map.layers[*group].style : LayerStyle());
    layer.properties = readProperties(node, folder);
    if (layer.kind == MapLayer::Kind::Tiles) {
        layer.cells = readCells(node, reading);
    } else if (layer.kind == MapLayer::Kind::Objects) {
        layer.objects = readObjects(node, folder, reading);
    } else if (layer.kind == MapLayer::Kind::Image) {
        layer.image = readImage(node, folder);
        layer.repeatsX = node.flag("repeatx", false);
        layer.repeatsY = node.flag("repeaty", false);
    }
    return layer;
}

void addLayers(const Node& parent, std::optional<std::size_t> group,
               const std::filesystem::path& folder, MapReading& reading) {
    std::vector<MapLayer>& layers = reading.map.layers;
    for (const Node& node : parent.list("layers")) {
        within("layer " + quote(node.textOf("name")), [&] {
            layers.push_back(readLayer(node, group, folder, reading));
            addLayers(node, layers.size() - 1, folder, reading);
        });
    }
}

}  // namespace

void readLayers(const Node& map, const std::filesystem::path& folder, MapReading& reading) {
    addLayers(map, std::nullopt, folder, reading);
}

}  // namespace formats
