#pragma once

#include "engine/input/input.hpp"
#include "engine/math/random.hpp"
#include "engine/vector2.hpp"
#include "platform/host.hpp"

namespace engine {

// What the whole of one running game shares. Each engine has its own, so nothing is global.
struct Context {
    platform::Host& host;
    Vector2 screenSize{};
    Input input{};
    Random random{host.seed()};
};

}  // namespace engine
