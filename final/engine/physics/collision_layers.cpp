#include "engine/physics/collision_layers.hpp"

#include <stdexcept>

#include "engine/core/names.hpp"

namespace engine {

CollisionLayers::CollisionLayers(const std::vector<std::string>& names) {
    names_.insert(names_.end(), names.begin(), names.end());
    if (names_.size() > mostLayers) {
        throw std::invalid_argument("a game can have at most " + std::to_string(mostLayers) +
                                    " collision layers");
    }
}

std::size_t CollisionLayers::indexOf(std::string_view name) const {
    return indexOfName(names_, name, "collision layer");
}

void CollisionLayers::setCollision(std::string_view first, std::string_view second,
                                   bool shouldCollide) {
    const std::size_t row = indexOf(first);
    const std::size_t column = indexOf(second);
    ignored_[row][column] = !shouldCollide;
    ignored_[column][row] = !shouldCollide;
}

bool CollisionLayers::collide(std::size_t first, std::size_t second) const {
    return !ignored_[first][second];
}

}  // namespace engine
