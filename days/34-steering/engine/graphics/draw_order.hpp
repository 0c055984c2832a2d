#pragma once

#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "engine/core/game_object.hpp"

namespace engine {

// A scene's objects from back to front: by layer, then by z-order, and then oldest first.
class DrawOrder {
public:
    // Throws std::invalid_argument if an object's layer is not one of `layers`.
    void sort(std::span<GameObject* const> objects, std::span<const std::string> layers);
    void applyZOrder();  // after `sort`

    const std::vector<GameObject*>& world() const { return world_; }
    const std::vector<GameObject*>& ui() const { return ui_; }

private:
    // Puts one layer's objects in order of `zOrderOf`, lowest first. Equal ones keep their order.
    void sortByZ(std::span<GameObject*> layer);

    // The lists are kept from frame to frame so that sorting allocates nothing.
    std::vector<std::vector<GameObject*>> byLayer_{};
    std::vector<GameObject*> world_{};
    std::vector<GameObject*> ui_{};
    std::vector<std::tuple<int, std::size_t, GameObject*>> ranked_{};  // room for `sortByZ`
};

// The name of the layer that it is drawn in.
std::string_view drawLayerOf(const GameObject& object);

// Its own z-order, plus that of its parent, and so on up.
int zOrderOf(const GameObject& object);

}  // namespace engine
