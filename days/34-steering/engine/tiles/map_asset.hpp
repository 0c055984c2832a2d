#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "engine/math/matrix.hpp"
#include "engine/sprites/sprite_frame.hpp"
#include "engine/tiles/tile_math.hpp"

namespace engine {

// A Tiled map with its pictures. It never changes, and copies are cheap.
class MapAsset {
public:
    // Throws std::runtime_error, naming the file, if the map or a picture is missing or broken.
    explicit MapAsset(const std::filesystem::path& file);

    const formats::Map& data() const { return *map_; }
    const Bounds& bounds() const { return bounds_; }
    const Image& imageOf(const formats::MapImage& image) const { return images_->at(&image); }

    // The cells whose tiles may reach into the box around these points.
    CellRange cellsNear(std::span<const Vector2> points) const;

    // What a gid of this map looks like at that time.
    formats::Tile tileAt(std::uint32_t gid, double seconds) const;

    void drawTile(Canvas& canvas, const formats::Tile& tile, std::uint32_t gid, Rectangle box,
                  Color tint) const;

private:
    std::shared_ptr<const formats::Map> map_;
    std::shared_ptr<const std::map<const formats::MapImage*, Image>> images_;
    Bounds bounds_{};
    float overhang_;  // how far a large tile can stick out of its cell
};

// From a tile's own (0, 0) to (1, 1), flipped as the gid says, to its place in a box.
Matrix tileMatrix(std::uint32_t gid, Rectangle box);

}  // namespace engine
