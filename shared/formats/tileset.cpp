#include "formats/tileset.hpp"

#include <algorithm>

namespace formats {

std::optional<Tile> findTile(const Tileset& tileset, int id) {
    static const TileDetails noDetails;
    const auto found = tileset.tiles.find(id);
    const TileDetails& details = found == tileset.tiles.end() ? noDetails : found->second;
    if (!details.image.file.empty()) {
        return Tile{&tileset, &details.image, details.region, &details};
    }
    if (tileset.image.file.empty() || id < 0 || id >= tileset.tileCount) {
        return std::nullopt;
    }
    const int x = tileset.margin + id % tileset.columns * (tileset.tileWidth + tileset.spacing);
    const int y = tileset.margin + id / tileset.columns * (tileset.tileHeight + tileset.spacing);
    return Tile{&tileset, &tileset.image, {x, y, tileset.tileWidth, tileset.tileHeight}, &details};
}

std::optional<Tile> findTile(const std::vector<Tileset>& tilesets, std::uint32_t gid) {
    const std::uint32_t number = gid & gidTileBits;
    const auto next =
        std::partition_point(tilesets.begin(), tilesets.end(),
                             [&](const Tileset& tileset) { return tileset.firstGid <= number; });
    if (next == tilesets.begin()) {
        return std::nullopt;
    }
    const Tileset& tileset = *std::prev(next);
    return findTile(tileset, static_cast<int>(number - tileset.firstGid));
}

}  // namespace formats
