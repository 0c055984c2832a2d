#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "platform/canvas.hpp"
#include "platform/events.hpp"
#include "platform/host.hpp"

namespace platform {

// What has happened since the frame before.
struct Frame {
    float elapsedSeconds = 0;
    std::span<const Event> events{};  // oldest first
};

// Anything that the platform can run. It is called 60 times a second, whatever the monitor's rate,
// unless `--fps` says otherwise.
class Game {
public:
    virtual ~Game() = default;

    // The canvas arrives black, with no transform or clip, and is shown once this returns.
    virtual void runFrame(const Frame& frame, Canvas& canvas) = 0;
};

// What `describe()` returns in each game's `game.cpp`.
struct GameInfo {
    std::string title{};
    std::string summary{};  // one short line, for the menu
    Size size{800, 600};    // of the window, unless `--size` says otherwise
    std::function<std::unique_ptr<Game>(Host&)> create{};
};

}  // namespace platform
