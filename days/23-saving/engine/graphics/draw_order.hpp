#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/core/game_object.hpp"

namespace engine {

// A scene's objects from back to front: by layer, and within a layer oldest first.
class DrawOrder {
public:
    // Throws std::invalid_argument if an object's layer is not one of `layers`.
    void sort(std::span<GameObject* const> objects, std::span<const std::string> layers);

    const std::vector<GameObject*>& world() const { return world_; }
    const std::vector<GameObject*>& ui() const { return ui_; }

private:
    // The lists are kept from frame to frame so that sorting allocates nothing.
    std::vector<std::vector<GameObject*>> byLayer_{};
    std::vector<GameObject*> world_{};
    std::vector<GameObject*> ui_{};
};

// The name of the layer that it is drawn in.
std::string_view drawLayerOf(const GameObject& object);

}  // namespace engine
