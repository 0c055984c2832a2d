#include "engine/tiles/map_asset.hpp"

#include <cmath>

#include "formats/map_geometry.hpp"
#include "platform/color_key.hpp"
#include "platform/image_file.hpp"

namespace engine {
namespace {

std::map<const formats::MapImage*, Image> loadMapImages(const formats::Map& map) {
    std::map<std::filesystem::path, Image> byFile;
    std::map<const formats::MapImage*, Image> images;
    for (const formats::MapImage* use : formats::imagesOf(map)) {
        Image& image = byFile[use->file];
        image = image ? image : platform::loadImage(use->file);
        images[use] = use->transparentColor ? withoutColor(image, *use->transparentColor) : image;
    }
    return images;
}

}  // namespace

MapAsset::MapAsset(const std::filesystem::path& file)
    : map_(std::make_shared<formats::Map>(formats::readMap(file))),
      images_(std::make_shared<std::map<const formats::MapImage*, Image>>(loadMapImages(*map_))),
      overhang_(formats::overhangOf(*map_)) {
    const Rectangle box = formats::boundsOf(*map_);
    bounds_ = {{box.x, box.y}, {box.x + box.width, box.y + box.height}};
}

CellRange MapAsset::cellsNear(std::span<const Vector2> points) const {
    // Kept within the map, so that no view is so wide that its cells cannot be counted.
    const auto withinMap = [this](Vector2 point) {
        return Vector2{std::fmin(std::fmax(point.x, bounds_.min.x), bounds_.max.x),
                       std::fmin(std::fmax(point.y, bounds_.min.y), bounds_.max.y)};
    };
    const Bounds box = boundsOf(points);
    const Vector2 margin{overhang_, overhang_};
    return cellsTouching(
        {withinMap(box.min - margin), withinMap(box.max + margin)},
        {static_cast<float>(map_->cellWidth), static_cast<float>(map_->cellHeight)});
}

formats::Tile MapAsset::tileAt(std::uint32_t gid, double seconds) const {
    const formats::Tile tile = formats::findTile(map_->tilesets, gid).value();
    if (tile.details->animation.empty()) {
        return tile;
    }
    const int id = animatedTileId(tile.details->animation, std::llround(seconds * 1000));
    return formats::findTile(*tile.tileset, id).value_or(tile);
}

void MapAsset::drawTile(Canvas& canvas, const formats::Tile& tile, std::uint32_t gid, Rectangle box,
                        Color tint) const {
    canvas.save();
    tileMatrix(gid, box).applyToCanvas(canvas);
    canvas.drawImage(imageOf(*tile.image), tile.region.rectangle(), {0, 0, 1, 1}, tint);
    canvas.restore();
}

Matrix tileMatrix(std::uint32_t gid, Rectangle box) {
    const auto place = [&](Vector2 point) {
        return flipInTile(point, gid).scaled({box.width, box.height});
    };
    const Vector2 corner = place({0, 0});
    return {place({1, 0}) - corner, place({0, 1}) - corner, Vector2{box.x, box.y} + corner};
}

}  // namespace engine
