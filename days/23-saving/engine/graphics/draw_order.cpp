#include "engine/graphics/draw_order.hpp"

#include "engine/core/names.hpp"

namespace engine {

void DrawOrder::sort(std::span<GameObject* const> objects, std::span<const std::string> layers) {
    byLayer_.resize(layers.size());
    for (std::vector<GameObject*>& members : byLayer_) {
        members.clear();
    }
    for (const auto& object : objects) {
        byLayer_[indexOfName(layers, drawLayerOf(*object), "draw layer")].push_back(&*object);
    }
    world_.clear();
    ui_.clear();
    for (std::size_t index = 0; index < layers.size(); ++index) {
        std::vector<GameObject*>& list = layers[index] == "ui" ? ui_ : world_;
        list.insert(list.end(), byLayer_[index].begin(), byLayer_[index].end());
    }
}

std::string_view drawLayerOf(const GameObject& object) {
    if (object.layer.empty() && object.parent() != nullptr) {
        return drawLayerOf(*object.parent());
    }
    return object.layer.empty() ? std::string_view("default") : object.layer;
}

}  // namespace engine
