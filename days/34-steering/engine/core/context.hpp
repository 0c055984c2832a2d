#pragma once

#include "engine/assets/assets.hpp"
#include "engine/audio/audio.hpp"
#include "engine/core/game_properties.hpp"
#include "engine/core/shared_state.hpp"
#include "engine/events/events.hpp"
#include "engine/input/input.hpp"
#include "engine/math/random.hpp"
#include "engine/scenes/scene_manager.hpp"
#include "engine/time/system_pause.hpp"
#include "engine/time/time.hpp"
#include "engine/vector2.hpp"
#include "platform/host.hpp"

namespace engine {

// What the whole of one running game shares. Each engine has its own, so nothing is global.
struct Context {
    platform::Host& host;
    GameProperties properties{};
    Vector2 screenSize{};
    Input input{};
    Random random{host.seed()};
    Time time{};
    SystemPause systemPause{};
    SharedState shared{};
    Events events{};
    Audio audio{host};
    Assets assets{host, audio};
    SceneManager scenes{*this};  // last, so that the rest outlives every object
};

}  // namespace engine
