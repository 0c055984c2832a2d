#pragma once

#include <map>
#include <utility>

#include "engine/core/component.hpp"
#include "engine/tiles/map_asset.hpp"

namespace engine {

// Makes a layer solid, with the shapes that its tiles were given in Tiled. If the layer's "solid"
// property is true, a tile that has no shapes is a box. Colliders are made a chunk of the map at a
// time, and only near rigid bodies, so the rest of a huge map costs nothing.
class TileColliders : public Component {
public:
    static constexpr int chunkSide = 32;  // in cells

    TileColliders(MapAsset map, const formats::MapLayer& layer)
        : map_(std::move(map)), layer_(layer) {}

    void start() override { lateUpdate(); }
    void lateUpdate() override;

private:
    using Chunk = std::pair<int, int>;  // its column and row, among chunks

    CellRange chunksNear(GameObject& object, Vector2 velocity) const;
    GameObject& buildChunk(Chunk chunk) const;

    MapAsset map_;
    const formats::MapLayer& layer_;
    std::map<Chunk, Ref<GameObject>> chunks_{};
};

}  // namespace engine
