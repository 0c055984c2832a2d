#include "formats/tiled/cells.hpp"

#include <algorithm>
#include <array>

#include "formats/tiled/encodings.hpp"
#include "formats/tiled/values.hpp"

namespace formats {
namespace {

Encoding readEncoding(const Node& layer) {
    if (readChoice(layer, "encoding", {"csv", "base64"}) == 0) {
        return Encoding::Csv;
    }
    constexpr std::array encodings{Encoding::Base64, Encoding::Zlib, Encoding::Zlib,
                                   Encoding::Zstd};
    return encodings[readChoice(layer, "compression", {"", "zlib", "gzip", "zstd"})];
}

std::vector<std::uint32_t> readGids(const Node& data, Encoding encoding, std::size_t count) {
    if (!data.children.empty()) {
        throw FormatError(quote(data.children.front().text) + " is not a tile's number");
    }
    return data.kind == Node::Kind::List ? data.cells : decodeGids(data.text, encoding, count);
}

// In TMX, such a layer has a <data> with nothing in it, and still states a size.
bool isBlankInfiniteLayer(const Node& layer, const Map& map) {
    const Node* data = layer.find("data");
    if (!map.isInfinite || !data) {
        return map.isInfinite;
    }
    return data->cells.empty() && data->text.find_first_not_of(" \t\r\n") == std::string::npos;
}

// A block is a chunk, or the whole of a layer that has none.
void addBlock(const Node& block, Encoding encoding, MapReading& reading, std::vector<Cell>& cells) {
    constexpr Range places{-limits::cellsFromOrigin, limits::cellsFromOrigin};
    const int left = block.integer("x", places, 0);
    const int top = block.integer("y", places, 0);
    const int width = block.integer("width", {0, places.most - left});
    const int height = block.integer("height", {0, places.most - top});
    const std::size_t count = static_cast<std::size_t>(width) * height;
    reading.cells.spend(count);

    const std::vector<std::uint32_t> gids = readGids(block.at("data"), encoding, count);
    if (gids.size() != count) {
        throw FormatError("it has " + std::to_string(gids.size()) +
                          " cells, but its size calls for " + std::to_string(count));
    }
    for (int index = 0; index < static_cast<int>(count); ++index) {
        if ((gids[index] & gidTileBits) != 0) {
            cells.push_back({left + index % width, top + index / width, gids[index]});
        }
    }
}

std::string describePlace(const Cell& cell) {
    return "cell (" + std::to_string(cell.column) + ", " + std::to_string(cell.row) + ")";
}

void checkCells(const std::vector<Cell>& cells, const MapReading& reading) {
    const Cell* previous = nullptr;
    for (const Cell& cell : cells) {
        if (previous && !comesBefore(*previous, cell)) {
            throw FormatError(describePlace(cell) + " is in two chunks");
        }
        const bool isRepeat = previous && previous->gid == cell.gid;
        if (!isRepeat && !findTile(reading.map.tilesets, cell.gid)) {
            within(describePlace(cell), [&] { reading.tile(cell.gid); });
        }
        previous = &cell;
    }
}

}  // namespace

std::vector<Cell> readCells(const Node& layer, MapReading& reading) {
    const Encoding encoding = readEncoding(layer);
    std::vector<Cell> cells;
    if (layer.find("chunks")) {
        for (const Node& chunk : layer.list("chunks")) {
            addBlock(chunk, encoding, reading, cells);
        }
        std::sort(cells.begin(), cells.end(), comesBefore);
    } else if (!isBlankInfiniteLayer(layer, reading.map)) {
        addBlock(layer, encoding, reading, cells);
    }
    checkCells(cells, reading);
    return cells;
}

}  // namespace formats
