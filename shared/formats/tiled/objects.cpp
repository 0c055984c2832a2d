#include "formats/tiled/objects.hpp"

#include <algorithm>

#include "formats/tiled/shapes.hpp"
#include "formats/tiled/tilesets.hpp"
#include "formats/tiled/values.hpp"

namespace formats {
namespace {

std::size_t bytesIn(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += sizeof(Property) + property.name.size() + property.type.size() +
                 property.text.size() + bytesIn(property.members);
    }
    return bytes;
}

std::size_t bytesIn(const MapObject& object) {
    return object.name.size() + object.type.size() + object.text.text.size() +
           object.points.size() * sizeof(platform::Point) + bytesIn(object.properties);
}

// A template numbers its tile by a tileset list of its own, which the map's need not match.
std::uint32_t gidInMap(std::uint32_t gid, const Node& tileset, const std::filesystem::path& folder,
                       MapReading& reading) {
    const std::uint32_t firstGid = readFirstGid(tileset);
    if ((gid & gidTileBits) < firstGid) {
        throw FormatError("its tile is not in its tileset");
    }
    return gid - firstGid + requireTileset(readPath(tileset, "source", folder), reading);
}

const MapObject& findTemplate(const std::filesystem::path& file, MapReading& reading) {
    if (!reading.templates.contains(file)) {
        within(file.string(), [&] {
            const Node root = reading.parse(file);
            MapObject object;
            readObjectFields(root.at("object"), file.parent_path(), object);
            if (object.shape == MapObject::Shape::Tile) {
                object.gid = gidInMap(object.gid, root.at("tileset"), file.parent_path(), reading);
            }
            reading.templates[file] = std::move(object);
        });
    }
    return reading.templates[file];
}

void inheritFromTile(MapObject& object, MapReading& reading) {
    const Tile tile = reading.tile(object.gid);
    reading.copies.spend(tile.details->type.size() + bytesIn(tile.details->properties));
    inheritProperties(object.properties, tile.details->properties);
    object.anchor = tile.tileset->objectAnchor;
    if (object.type.empty()) {
        object.type = tile.details->type;
    }
    if (object.size.width == 0) {
        object.size.width = static_cast<float>(tile.region.width);
    }
    if (object.size.height == 0) {
        object.size.height = static_cast<float>(tile.region.height);
    }
}

MapObject readObject(const Node& node, const std::filesystem::path& folder, MapReading& reading) {
    MapObject object;
    if (const std::filesystem::path file = readPath(node, "template", folder); !file.empty()) {
        const MapObject& original = findTemplate(file, reading);
        reading.copies.spend(bytesIn(original));
        object = original;
    }
    readObjectFields(node, folder, object);
    if (object.shape == MapObject::Shape::Tile) {
        inheritFromTile(object, reading);
    }
    return object;
}

}  // namespace

std::vector<MapObject> readObjects(const Node& layer, const std::filesystem::path& folder,
                                   MapReading& reading) {
    std::vector<MapObject> objects;
    for (const Node& node : layer.list("objects")) {
        objects.push_back(within("object " + quote(node.textOf("id")),
                                 [&] { return readObject(node, folder, reading); }));
    }
    if (readChoice(layer, "draworder", {"topdown", "index"}) == 0) {
        std::stable_sort(
            objects.begin(), objects.end(),
            [](const MapObject& a, const MapObject& b) { return a.position.y < b.position.y; });
    }
    return objects;
}

}  // namespace formats
