#pragma once

#include <array>
#include <bitset>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

// Which kinds of collider can meet. Every layer collides with every layer until told otherwise.
class CollisionLayers {
public:
    static constexpr std::size_t mostLayers = 32;

    CollisionLayers() = default;

    // "default" is always layer 0, and these follow it.
    explicit CollisionLayers(const std::vector<std::string>& names);

    // Throws std::invalid_argument, listing the layers, if there is none of this name.
    std::size_t indexOf(std::string_view name) const;

    // Says whether two layers, or a layer and itself, collide. Their order does not matter.
    void setCollision(std::string_view first, std::string_view second, bool shouldCollide);

    // Whether the layers with these indices collide.
    bool collide(std::size_t first, std::size_t second) const;

private:
    std::vector<std::string> names_{"default"};
    std::array<std::bitset<mostLayers>, mostLayers> ignored_{};  // a row for each layer
};

}  // namespace engine
