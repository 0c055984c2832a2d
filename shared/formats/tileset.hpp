#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/map_object.hpp"
#include "formats/pixel_rect.hpp"

namespace formats {

struct MapImage {
    std::filesystem::path file{};  // ready to open; empty if there is no image
    int width = 0;                 // 0 if the map does not say
    int height = 0;
    std::optional<platform::Color> transparentColor{};  // pixels of this colour are not drawn
};

struct TileFrame {
    int tileId = 0;  // in the same tileset
    int milliseconds = 0;
};

// What a tileset says about one of its tiles in particular.
struct TileDetails {
    std::string type{};
    MapImage image{};  // in an image collection, the tile's own
    PixelRect region{};
    std::vector<MapObject> colliders{};  // in pixels from the tile's top left
    std::vector<TileFrame> animation{};
    Properties properties{};
};

// Tiles cut from one image in rows, or a collection with an image for each tile.
struct Tileset {
    std::uint32_t firstGid = 1;  // a map calls this set's tile `id` by the number `firstGid + id`
    std::string name{};
    std::filesystem::path file{};  // empty if the tileset is embedded in the map
    MapImage image{};              // none for a collection
    int tileWidth = 0;
    int tileHeight = 0;
    int tileCount = 0;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    platform::Point offset{};            // added to where each tile is drawn
    platform::Point objectAnchor{0, 1};  // see `MapObject::anchor`
    bool fitsGrid = false;     // whether tiles are scaled to the map's cells or keep their own size
    bool keepsAspect = false;  // whether a scaled tile keeps its shape, centred, or is stretched
    std::map<int, TileDetails> tiles{};  // by id, which may have gaps
    Properties properties{};
};

// One tile, as found in a tileset that must outlive this.
struct Tile {
    const Tileset* tileset = nullptr;
    const MapImage* image = nullptr;
    PixelRect region{};                    // of `image`
    const TileDetails* details = nullptr;  // never null, but empty for most tiles
};

std::optional<Tile> findTile(const Tileset& tileset, int id);

// The top four bits of a gid say how the tile is flipped, and the rest say which tile it is.
inline constexpr std::uint32_t gidFlipsX = 0x80000000;
inline constexpr std::uint32_t gidFlipsY = 0x40000000;
inline constexpr std::uint32_t gidSwapsAxes = 0x20000000;  // Tiled's "diagonal" flip
inline constexpr std::uint32_t gidTileBits = 0x0FFFFFFF;

// Ignores the flip bits. The tilesets must be in order of `firstGid`, as a map's are.
std::optional<Tile> findTile(const std::vector<Tileset>& tilesets, std::uint32_t gid);

}  // namespace formats
