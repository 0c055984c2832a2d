#include "formats/map.hpp"

#include "target.hpp"

namespace {

// The engine trusts that every tile which a map uses can be found.
void findEveryTile(const formats::Map& map) {
    for (const formats::MapLayer& layer : map.layers) {
        for (const formats::Cell& cell : layer.cells) {
            formats::findTile(map.tilesets, cell.gid).value();
        }
        for (const formats::MapObject& object : layer.objects) {
            if (object.shape == formats::MapObject::Shape::Tile) {
                formats::findTile(map.tilesets, object.gid).value();
            }
        }
    }
}

}  // namespace

void fuzz::read(std::string_view input) {
    try {
        findEveryTile(formats::readMap(asFile(input)));
    } catch (const formats::FormatError&) {
        // Refused.
    }
}
