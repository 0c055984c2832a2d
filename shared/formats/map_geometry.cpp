#include "formats/map_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace formats {
namespace {

platform::Size sizeOf(const PixelRect& region) {
    return {static_cast<float>(region.width), static_cast<float>(region.height)};
}

// The tile, scaled into a space whose top left is the origin. Its tileset's offset scales too.
platform::Rectangle fitInto(platform::Size space, const Tile& tile) {
    const platform::Size own = sizeOf(tile.region);
    platform::Point scale{space.width / own.width, space.height / own.height};
    if (tile.tileset->keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const platform::Size size{own.width * scale.x, own.height * scale.y};
    return {(space.width - size.width) / 2 + tile.tileset->offset.x * scale.x,
            (space.height - size.height) / 2 + tile.tileset->offset.y * scale.y, size.width,
            size.height};
}

float overhangOf(const Map& map, const std::optional<Tile>& tile) {
    if (!tile) {
        return 0;
    }
    float furthest = 0;
    for (const std::uint32_t flips : {0U, gidSwapsAxes}) {
        const platform::Rectangle box = boxOfCell(map, {.gid = flips}, *tile);
        furthest = std::max({furthest, -box.x, -box.y, box.x + box.width - map.cellWidth,
                             box.y + box.height - map.cellHeight});
    }
    return furthest;
}

// A box whose corners are quarters of an ellipse with these radii.
std::vector<platform::Point> roundedBox(platform::Size size, platform::Point radii) {
    constexpr int steps = 16;
    std::vector<platform::Point> points;
    for (int step = 0; step < steps; ++step) {
        const float angle = (step + 0.5F) * 2 * std::numbers::pi_v<float> / steps;
        const float x = std::cos(angle);
        const float y = std::sin(angle);
        points.push_back({(x > 0 ? size.width - radii.x : radii.x) + x * radii.x,
                          (y > 0 ? size.height - radii.y : radii.y) + y * radii.y});
    }
    return points;
}

std::vector<platform::Point> uprightOutline(const MapObject& object) {
    const auto [width, height] = object.size;
    const float radius = std::min(width, height) / 2;
    switch (object.shape) {
        case MapObject::Shape::Polygon:
        case MapObject::Shape::Polyline:
            return object.points;
        case MapObject::Shape::Point:
            return {{0, 0}};
        case MapObject::Shape::Ellipse:
            return roundedBox(object.size, {width / 2, height / 2});
        case MapObject::Shape::Capsule:
            return roundedBox(object.size, {radius, radius});
        default:
            return {{0, 0}, {width, 0}, {width, height}, {0, height}};
    }
}

std::vector<float> startsAlong(bool repeats, float side, float from, float length) {
    std::vector<float> starts{repeats ? std::floor(from / side) * side : 0};
    while (repeats && starts.back() + side < from + length && starts.size() < mostCopies) {
        starts.push_back(starts.back() + side);
    }
    return starts;
}

}  // namespace

platform::Rectangle boxOfCell(const Map& map, const Cell& cell, const Tile& tile) {
    const platform::Size grid = sizeOf({0, 0, map.cellWidth, map.cellHeight});
    const platform::Size space = tile.tileset->fitsGrid ? grid : sizeOf(tile.region);
    platform::Rectangle box = fitInto(space, tile);
    box.x += cell.column * grid.width;
    box.y += (cell.row + 1) * grid.height - space.height;
    if ((cell.gid & gidSwapsAxes) != 0) {
        box = {box.x, box.y + box.height - box.width, box.height, box.width};
    }
    return box;
}

platform::Rectangle boxOfTileObject(const MapObject& object, const Tile& tile) {
    const platform::Rectangle box = fitInto(object.size, tile);
    return {box.x - object.size.width / 2, box.y - object.size.height / 2, box.width, box.height};
}

float overhangOf(const Map& map) {
    float furthest = 0;
    for (const Tileset& tileset : map.tilesets) {
        // All the tiles of a sheet are the size of its first.
        furthest = std::max(furthest, overhangOf(map, findTile(tileset, 0)));
        for (const auto& entry : tileset.tiles) {
            furthest = std::max(furthest, overhangOf(map, findTile(tileset, entry.first)));
        }
    }
    return furthest;
}

platform::Rectangle boundsOf(const Map& map) {
    std::optional<PixelRect> used;  // in cells
    for (const MapLayer& layer : map.isInfinite ? map.layers : std::span<const MapLayer>()) {
        for (const Cell& cell : layer.cells) {
            const PixelRect old = used.value_or(PixelRect{cell.column, cell.row, 1, 1});
            const int left = std::min(old.x, cell.column);
            const int top = std::min(old.y, cell.row);
            used = {left, top, std::max(old.x + old.width, cell.column + 1) - left,
                    std::max(old.y + old.height, cell.row + 1) - top};
        }
    }
    const PixelRect cells = used.value_or(PixelRect{0, 0, map.columns, map.rows});
    const auto [width, height] = sizeOf({0, 0, map.cellWidth, map.cellHeight});
    return {cells.x * width, cells.y * height, cells.width * width, cells.height * height};
}

std::vector<platform::Point> outlineOf(const MapObject& object) {
    const float cosine = std::cos(object.rotation);
    const float sine = std::sin(object.rotation);
    std::vector<platform::Point> points = uprightOutline(object);
    for (platform::Point& point : points) {
        const float x = point.x - object.anchor.x * object.size.width;
        const float y = point.y - object.anchor.y * object.size.height;
        point = {object.position.x + x * cosine - y * sine,
                 object.position.y + x * sine + y * cosine};
    }
    return points;
}

std::vector<platform::Rectangle> copiesOfPicture(const MapLayer& layer, platform::Rectangle picture,
                                                 platform::Rectangle area) {
    std::vector<platform::Rectangle> copies;
    const std::vector<float> lefts = startsAlong(layer.repeatsX, picture.width, area.x, area.width);
    for (const float top : startsAlong(layer.repeatsY, picture.height, area.y, area.height)) {
        for (const float left : lefts) {
            copies.push_back({left, top, picture.width, picture.height});
        }
    }
    return copies;
}

std::vector<Cell> cellsIn(const Map& map, const MapLayer& layer, const CellRange& range) {
    std::vector<Cell> cells;
    const auto end = layer.cells.end();
    for (int step = 0; step <= range.lastRow - range.firstRow; ++step) {
        const int row = map.drawsUpwards ? range.lastRow - step : range.firstRow + step;
        const auto first =
            std::lower_bound(layer.cells.begin(), end, Cell{range.firstColumn, row}, comesBefore);
        const auto last = std::upper_bound(first, end, Cell{range.lastColumn, row}, comesBefore);
        const auto added = cells.insert(cells.end(), first, last);
        if (map.drawsLeftwards) {
            std::reverse(added, cells.end());
        }
    }
    return cells;
}

}  // namespace formats
