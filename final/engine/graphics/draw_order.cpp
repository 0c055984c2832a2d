#include "engine/graphics/draw_order.hpp"

#include <algorithm>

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

int zOrderOf(const GameObject& object) {
    return object.zOrder + (object.parent() != nullptr ? zOrderOf(*object.parent()) : 0);
}

void DrawOrder::applyZOrder() {
    const auto hasZ = [](const GameObject* object) { return object->zOrder != 0; };
    if (std::ranges::none_of(world_, hasZ) && std::ranges::none_of(ui_, hasZ)) {
        return;
    }
    sortByZ(ui_);
    for (auto first = world_.begin(); first != world_.end();) {
        const auto last = std::partition_point(first, world_.end(), [&](const GameObject* object) {
            return drawLayerOf(*object) == drawLayerOf(**first);
        });
        sortByZ({first, last});
        first = last;
    }
}

void DrawOrder::sortByZ(std::span<GameObject*> layer) {
    // The old place breaks ties. std::stable_sort would too, but it allocates on every call.
    ranked_.clear();
    for (GameObject* object : layer) {
        ranked_.emplace_back(zOrderOf(*object), ranked_.size(), object);
    }
    std::ranges::sort(ranked_);
    std::ranges::transform(ranked_, layer.begin(),
                           [](const auto& rank) { return std::get<GameObject*>(rank); });
}

}  // namespace engine
