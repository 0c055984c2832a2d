#include "formats/tiled/reading.hpp"

#include "formats/document/json.hpp"
#include "formats/tiled/xml.hpp"

namespace formats {
namespace {

std::size_t countValues(const Node& node) {
    std::size_t count = 1;
    for (const Node& child : node.children) {
        count += countValues(child);
    }
    return count;
}

}  // namespace

Node MapReading::parse(const std::filesystem::path& file) {
    const std::string text = files.read(file);
    // Tiled accepts several file name endings for each form, so the content decides.
    const std::size_t opening = text.find_first_of("<{");
    const bool isXml = opening != std::string::npos && text[opening] == '<';
    Node root = isXml ? parseTiledXml(text) : parseJson(text, "data");
    values.spend(countValues(root));
    return root;
}

Tile MapReading::tile(std::uint32_t gid) const {
    const std::optional<Tile> found = findTile(map.tilesets, gid);
    if (!found) {
        throw FormatError("tile " + std::to_string(gid & gidTileBits) + " is in no tileset");
    }
    return *found;
}

}  // namespace formats
