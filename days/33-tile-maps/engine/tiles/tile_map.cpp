#include "engine/tiles/tile_map.hpp"

#include "engine/core/scene.hpp"
#include "engine/tiles/map_views.hpp"
#include "engine/tiles/tile_colliders.hpp"
#include "formats/solid_shapes.hpp"

namespace engine {

void TileMap::start() {
    for (const formats::MapLayer& layer : options_.map.data().layers) {
        addLayer(layer);
    }
}

void TileMap::addLayer(const formats::MapLayer& layer) {
    GameObject& child = scene().instantiate(toVector(layer.style.offset), layer.name);
    child.setParent(&gameObject());
    LayerView& view = child.addComponent<LayerView>(options_.map, layer);
    view.enabled = layer.style.isVisible;
    if (formats::hasSolidTiles(options_.map.data(), layer)) {
        child.addComponent<TileColliders>(options_.map, layer);
    }
    for (const formats::MapObject& object : layer.objects) {
        if (!options_.prefabs || object.type.empty()) {
            view.scenery.push_back(&object);
            continue;
        }
        try {
            spawn(layer, object).setParent(&child);
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument("map object " + std::to_string(object.id) + ": " +
                                        error.what());
        }
    }
}

GameObject& TileMap::spawn(const formats::MapLayer& layer, const formats::MapObject& object) {
    Values values{formats::valuesOf(object.properties)};
    values.byName.insert(
        {{"width", double{object.size.width}}, {"height", double{object.size.height}}});
    GameObject& made = scene().add(options_.prefabs->create(object.type, values));
    made.name = object.name.empty() ? made.name : object.name;
    made.transform().position = centerOfObject(object);
    made.transform().rotation += object.rotation;
    made.addComponent<ObjectView>(options_.map, layer, object);
    return made;
}

}  // namespace engine
