#include "formats/solid_shapes.hpp"

#include <algorithm>

#include "formats/map_geometry.hpp"

namespace formats {
namespace {

bool isSolidLayer(const MapLayer& layer) {
    const Property* solid = findProperty(layer.properties, "solid");
    return solid && solid->text == "true";
}

bool hasArea(const MapObject& object) {
    if (object.shape == MapObject::Shape::Polygon) {
        return object.points.size() >= 3;
    }
    return object.shape != MapObject::Shape::Polyline && object.shape != MapObject::Shape::Point &&
           object.size.width > 0 && object.size.height > 0;
}

}  // namespace

std::vector<SolidShape> solidShapesOf(const Tile& tile, const MapLayer& layer) {
    if (tile.details->colliders.empty() && isSolidLayer(layer)) {
        return {{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, true}};
    }
    std::vector<SolidShape> shapes;
    for (const MapObject& object : tile.details->colliders) {
        if (!hasArea(object)) {
            continue;
        }
        const bool isBox = object.shape == MapObject::Shape::Rectangle && object.rotation == 0;
        shapes.push_back({outlineOf(object), isBox});
        for (platform::Point& point : shapes.back().points) {
            point = {point.x / tile.region.width, point.y / tile.region.height};
        }
    }
    return shapes;
}

bool hasSolidTiles(const Map& map, const MapLayer& layer) {
    const bool isSolid = isSolidLayer(layer);
    return std::any_of(layer.cells.begin(), layer.cells.end(), [&](const Cell& cell) {
        return isSolid || !findTile(map.tilesets, cell.gid).value().details->colliders.empty();
    });
}

}  // namespace formats
