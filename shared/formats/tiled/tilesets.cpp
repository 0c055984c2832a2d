#include "formats/tiled/tilesets.hpp"

#include <algorithm>

#include "formats/tiled/shapes.hpp"
#include "formats/tiled/values.hpp"

namespace formats {
namespace {

constexpr Range tileIdRange{0, gidTileBits};
constexpr Range tilePixelRange{0, limits::pixels};

platform::Point readObjectAnchor(const Node& node) {
    const std::size_t choice =
        readChoice(node, "objectalignment",
                   {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                    "bottomleft", "bottom", "bottomright"});
    if (choice == 0) {
        return Tileset().objectAnchor;
    }
    const std::size_t column = (choice - 1) % 3;
    const std::size_t row = (choice - 1) / 3;
    return {static_cast<float>(column) / 2, static_cast<float>(row) / 2};
}

// Old files leave out the counts, which then follow from the size of the image.
void readSheetLayout(const Node& node, Tileset& tileset) {
    tileset.tileWidth = node.integer("tilewidth", {1, limits::pixels});
    tileset.tileHeight = node.integer("tileheight", {1, limits::pixels});
    tileset.margin = node.integer("margin", tilePixelRange, 0);
    tileset.spacing = node.integer("spacing", tilePixelRange, 0);
    const auto countIn = [&](int length, int tileLength) {
        return (length - tileset.margin + tileset.spacing) / (tileLength + tileset.spacing);
    };
    const int mostRows = countIn(limits::pixels, tileset.tileHeight);
    const int mostColumns = countIn(limits::pixels, tileset.tileWidth);
    tileset.columns =
        node.integer("columns", {1, mostColumns}, countIn(tileset.image.width, tileset.tileWidth));
    if (tileset.columns < 1) {
        throw FormatError("it gives neither its \"columns\" nor the size of its image");
    }
    const auto tilesIn = [&](std::int64_t rows) {
        return static_cast<int>(std::clamp<std::int64_t>(rows * tileset.columns, 0, gidTileBits));
    };
    tileset.tileCount = node.integer("tilecount", {0, tilesIn(mostRows)},
                                     tilesIn(countIn(tileset.image.height, tileset.tileHeight)));
}

TileDetails readTileDetails(const Node& node, const std::filesystem::path& folder) {
    TileDetails tile{.type = readType(node), .image = readImage(node, folder)};
    tile.region = {node.integer("x", tilePixelRange, 0), node.integer("y", tilePixelRange, 0),
                   node.integer("width", tilePixelRange, tile.image.width),
                   node.integer("height", tilePixelRange, tile.image.height)};
    if (const Node* shapes = node.find("objectgroup")) {
        for (const Node& shape : shapes->list("objects")) {
            readObjectFields(shape, folder, tile.colliders.emplace_back());
        }
    }
    for (const Node& frame : node.list("animation")) {
        tile.animation.push_back(
            {frame.integer("tileid", tileIdRange), frame.integer("duration", notNegative)});
    }
    tile.properties = readProperties(node, folder);
    return tile;
}

// Before Tiled 1.2, tiles and their properties were two tables, each with the ids as its keys.
void readTiles(const Node& node, const std::filesystem::path& folder, Tileset& tileset) {
    const auto idOf = [](const Node& tile, const std::string& written) {
        return static_cast<int>(
            parseInteger(tile.key.empty() ? written : tile.key, "id", 0, gidTileBits));
    };
    for (const Node& tile : node.list("tiles")) {
        const int id = idOf(tile, tile.textOf("id"));
        tileset.tiles[id] =
            within("tile " + std::to_string(id), [&] { return readTileDetails(tile, folder); });
    }
    for (const Node& properties : node.list("tileproperties")) {
        Node owner{.children = {properties}};
        owner.children.front().key = "properties";
        tileset.tiles[idOf(properties, "")].properties = readProperties(owner, folder);
    }
}

void checkTiles(const Tileset& tileset) {
    for (const auto& [id, tile] : tileset.tiles) {
        if (!tile.image.file.empty() && (tile.region.width == 0 || tile.region.height == 0)) {
            throw FormatError("tile " + std::to_string(id) +
                              " does not give the size of its image");
        }
        for (const TileFrame& frame : tile.animation) {
            if (!findTile(tileset, frame.tileId)) {
                throw FormatError("tile " + std::to_string(id) + " is animated with tile " +
                                  std::to_string(frame.tileId) + ", which does not exist");
            }
        }
    }
}

Tileset readTileset(const Node& node, const std::filesystem::path& folder) {
    Tileset tileset{.name = node.at("name").text, .image = readImage(node, folder)};
    if (const Node* offset = node.find("tileoffset")) {
        tileset.offset = readPoint(*offset, "", {});
    }
    tileset.objectAnchor = readObjectAnchor(node);
    tileset.fitsGrid = readChoice(node, "tilerendersize", {"tile", "grid"}) == 1;
    tileset.keepsAspect = readChoice(node, "fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    tileset.properties = readProperties(node, folder);
    readTiles(node, folder, tileset);
    if (tileset.image.file.empty()) {
        tileset.tileWidth = node.integer("tilewidth", tilePixelRange);
        tileset.tileHeight = node.integer("tileheight", tilePixelRange);
        tileset.tileCount = static_cast<int>(tileset.tiles.size());
    } else {
        readSheetLayout(node, tileset);
    }
    checkTiles(tileset);
    return tileset;
}

void addTileset(Tileset tileset, std::uint32_t firstGid, MapReading& reading) {
    std::vector<Tileset>& tilesets = reading.map.tilesets;
    if (!tilesets.empty() && firstGid <= tilesets.back().firstGid) {
        throw FormatError("its \"firstgid\" is not above that of the tileset before it");
    }
    tileset.firstGid = firstGid;
    tilesets.push_back(std::move(tileset));
}

void addExternalTileset(const std::filesystem::path& file, std::uint32_t firstGid,
                        MapReading& reading) {
    within(file.string(), [&] {
        Tileset tileset = readTileset(reading.parse(file), file.parent_path());
        tileset.file = file;
        addTileset(std::move(tileset), firstGid, reading);
    });
    reading.firstGids.emplace(file, firstGid);
}

std::uint32_t firstUnusedGid(const std::vector<Tileset>& tilesets) {
    if (tilesets.empty()) {
        return 1;
    }
    const Tileset& last = tilesets.back();
    const int highestId = last.tiles.empty() ? 0 : last.tiles.rbegin()->first;
    const std::uint32_t gid = last.firstGid + std::max(last.tileCount, highestId + 1);
    if (gid > gidTileBits) {
        throw FormatError("the map's tilesets have more tiles than a gid can number");
    }
    return gid;
}

}  // namespace

std::uint32_t readFirstGid(const Node& tileset) {
    return tileset.integer("firstgid", {1, gidTileBits});
}

void readTilesets(const Node& map, const std::filesystem::path& folder, MapReading& reading) {
    for (const Node& node : map.list("tilesets")) {
        if (node.find("source")) {
            addExternalTileset(readPath(node, "source", folder), readFirstGid(node), reading);
        } else {
            within("tileset " + quote(node.textOf("name")),
                   [&] { addTileset(readTileset(node, folder), readFirstGid(node), reading); });
        }
    }
}

std::uint32_t requireTileset(const std::filesystem::path& file, MapReading& reading) {
    if (!reading.firstGids.contains(file)) {
        addExternalTileset(file, firstUnusedGid(reading.map.tilesets), reading);
    }
    return reading.firstGids.at(file);
}

}  // namespace formats
