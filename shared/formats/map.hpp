#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/format_error.hpp"
#include "formats/tileset.hpp"

namespace formats {

// A place on the grid that holds a tile. In an infinite map, columns and rows can be negative.
struct Cell {
    int column = 0;
    int row = 0;
    std::uint32_t gid = 0;  // with its flip bits; `findTile` always finds it

    bool operator==(const Cell&) const = default;
};

// Reading order: row by row from the top, and each row from the left.
inline bool comesBefore(const Cell& a, const Cell& b) {
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

// A block of cells. The first and the last are both included.
struct CellRange {
    int firstColumn = 0;
    int firstRow = 0;
    int lastColumn = -1;
    int lastRow = -1;
};

// How a layer is shown, once all the groups around it have had their say.
struct LayerStyle {
    bool isVisible = true;
    float opacity = 1;
    platform::Color tint{255, 255, 255};
    platform::Point offset{};        // pixels
    platform::Point parallax{1, 1};  // how fast it scrolls: 0 stays put on the screen
};

struct MapLayer {
    enum class Kind { Tiles, Objects, Image, Group };

    Kind kind = Kind::Tiles;
    std::string name{};
    std::string type{};                  // Tiled's class
    std::optional<std::size_t> group{};  // the index of the group that it is in
    LayerStyle style{};
    Properties properties{};

    std::vector<Cell> cells{};  // those that are not empty, in reading order

    std::vector<MapObject> objects{};  // from back to front

    MapImage image{};
    bool repeatsX = false;
    bool repeatsY = false;
};

// An orthogonal Tiled map.
struct Map {
    int columns = 0;  // an infinite map has cells outside these
    int rows = 0;
    int cellWidth = 0;  // pixels
    int cellHeight = 0;
    bool isInfinite = false;
    bool drawsLeftwards = false;  // the order of drawing, which matters where tiles overlap
    bool drawsUpwards = false;
    std::optional<platform::Color> background{};
    platform::Point parallaxOrigin{};  // with the view centred here, parallax shifts nothing
    std::vector<Tileset> tilesets{};
    std::vector<MapLayer> layers{};  // from back to front; a group comes just before its layers
    Properties properties{};
};

// Reads a map in JSON or TMX, with the tilesets and templates that it names, in either form.
// Opens no images. Throws FormatError.
Map readMap(const std::filesystem::path& file);

// Every picture that the map's tilesets and layers name.
std::vector<const MapImage*> imagesOf(const Map& map);

}  // namespace formats
