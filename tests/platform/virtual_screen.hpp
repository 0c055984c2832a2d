#pragma once

#include <sys/types.h>

#include "fixture.hpp"

namespace platform_tests {

// An X server of the test's own (Xvfb), so that no window or key press reaches a real desktop.
// Windows open on it for as long as it lives.
class VirtualScreen {
public:
    VirtualScreen();
    ~VirtualScreen();
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;

    // Does what a player would, with xdotool, to the one window on the screen.
    void act(const std::string& commands) const;

private:
    pid_t server_ = 0;
    ScopedVariable driver_{"SDL_VIDEODRIVER", "x11"};
    std::optional<ScopedVariable> display_{};
};

}  // namespace platform_tests
