#pragma once

#include <memory>

#include "engine/daybreak.hpp"

// What the hero can meet. None has a picture of its own: one that is a tile in Tiled is drawn as
// that tile, and the others lie over scenery.
namespace tile_quest {

struct Gem : engine::GameObject {
    Gem();
};

// Passing one makes it the place to come back to.
struct Signpost : engine::GameObject {
    Signpost();
};

// Paces `range` pixels each way. It hurts, unless it is landed on.
struct Slime : engine::GameObject {
    explicit Slime(const engine::Values& values);
};

// Water or spikes.
struct Hazard : engine::GameObject {
    explicit Hazard(const engine::Values& values);
};

struct Exit : engine::GameObject {
    explicit Exit(const engine::Values& values);
};

template <typename Prefab>
std::unique_ptr<engine::GameObject> makeFromValues(const engine::Values& values) {
    return std::make_unique<Prefab>(values);
}

}  // namespace tile_quest
