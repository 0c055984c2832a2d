#pragma once

#include <SDL.h>

#include <optional>

#include "platform/events.hpp"

namespace platform {

// What the player did, or nothing if the event is of no interest to a game.
std::optional<Event> translateEvent(const SDL_Event& event);

}  // namespace platform
