#pragma once

#include "engine/daybreak.hpp"

namespace tile_quest {

struct Hero : engine::GameObject {
    Hero();
};

}  // namespace tile_quest
