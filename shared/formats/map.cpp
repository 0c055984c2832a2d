#include "formats/map.hpp"

#include "formats/tiled/layers.hpp"
#include "formats/tiled/tilesets.hpp"
#include "formats/tiled/values.hpp"

namespace formats {
namespace {

void checkIsOrthogonalMap(const Node& root) {
    if (!root.find("orientation")) {
        throw FormatError("it has no \"orientation\", so it is not a Tiled map");
    }
    const std::string orientation = root.textOf("orientation");
    if (orientation != "orthogonal") {
        throw FormatError("the map is " + quote(orientation) +
                          ", and only orthogonal maps can be read");
    }
}

void readGrid(const Node& root, Map& map) {
    map.columns = root.integer("width", {0, limits::cellsFromOrigin});
    map.rows = root.integer("height", {0, limits::cellsFromOrigin});
    map.cellWidth = root.integer("tilewidth", {1, limits::pixels});
    map.cellHeight = root.integer("tileheight", {1, limits::pixels});
    map.isInfinite = root.flag("infinite", false);
    const std::size_t order =
        readChoice(root, "renderorder", {"right-down", "left-down", "right-up", "left-up"});
    map.drawsLeftwards = order % 2 == 1;
    map.drawsUpwards = order >= 2;
}

}  // namespace

Map readMap(const std::filesystem::path& file) {
    return within(file.string(), [&] {
        MapReading reading;
        const std::filesystem::path folder = file.parent_path();
        const Node root = reading.parse(file);
        checkIsOrthogonalMap(root);
        readGrid(root, reading.map);
        reading.map.background = readColor(root, "backgroundcolor");
        reading.map.parallaxOrigin = readPoint(root, "parallaxorigin", {});
        reading.map.properties = readProperties(root, folder);
        readTilesets(root, folder, reading);
        readLayers(root, folder, reading);
        return std::move(reading.map);
    });
}

std::vector<const MapImage*> imagesOf(const Map& map) {
    std::vector<const MapImage*> images;
    for (const Tileset& tileset : map.tilesets) {
        images.push_back(&tileset.image);
        for (const auto& entry : tileset.tiles) {
            images.push_back(&entry.second.image);
        }
    }
    for (const MapLayer& layer : map.layers) {
        images.push_back(&layer.image);
    }
    std::erase_if(images, [](const MapImage* image) { return image->file.empty(); });
    return images;
}

}  // namespace formats
