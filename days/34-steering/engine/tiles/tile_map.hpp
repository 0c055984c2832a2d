#pragma once

#include <optional>
#include <utility>

#include "engine/core/component.hpp"
#include "engine/data/prefab_factory.hpp"
#include "engine/tiles/map_asset.hpp"

namespace engine {

struct TileMapOptions {
    MapAsset map;
    // Each object that has a class becomes the prefab of that name, at the object's centre, and is
    // given its properties, "width" and "height". Without prefabs, every object is only scenery.
    std::optional<PrefabFactory> prefabs{};
};

// Puts a map in the scene, with its top left at this object: one child for each layer, named after
// it. A hidden layer is not drawn, but is as solid as any other. The map must not move afterwards.
// The children are made in `start`, so they cover older objects of the same draw layer.
class TileMap : public Component {
public:
    using Options = TileMapOptions;
    explicit TileMap(Options options) : options_(std::move(options)) {}

    // Throws std::invalid_argument, naming the object, if its class is not one of the prefabs.
    void start() override;

private:
    void addLayer(const formats::MapLayer& layer);
    GameObject& spawn(const formats::MapLayer& layer, const formats::MapObject& object);

    Options options_;
};

}  // namespace engine
