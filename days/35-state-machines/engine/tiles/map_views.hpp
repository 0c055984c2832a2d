#pragma once

#include <utility>

#include "engine/core/component.hpp"
#include "engine/tiles/map_asset.hpp"

namespace engine {

// Draws the tiles or the picture of one of a map's layers: only the part that is in view.
class LayerView : public Component {
public:
    LayerView(MapAsset map, const formats::MapLayer& layer) : map_(std::move(map)), layer_(layer) {}

    bool hasParallax = true;
    std::vector<const formats::MapObject*> scenery{};  // objects of the layer to draw as well

    void draw(Canvas& canvas) override;

private:
    void drawCells(Canvas& canvas, const CellRange& range) const;
    void drawPicture(Canvas& canvas, const Bounds& seen) const;

    MapAsset map_;
    const formats::MapLayer& layer_;
};

// Draws a tile object's tile, or a text object's words, centred on its game object.
class ObjectView : public Component {
public:
    ObjectView(MapAsset map, const formats::MapLayer& layer, const formats::MapObject& object)
        : map_(std::move(map)), layer_(layer), object_(object) {}

    void draw(Canvas& canvas) override;

private:
    MapAsset map_;
    const formats::MapLayer& layer_;
    const formats::MapObject& object_;
};

}  // namespace engine
