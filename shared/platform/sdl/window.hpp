#pragma once

#include <span>
#include <vector>

#include "platform/events.hpp"
#include "platform/sdl/renderer.hpp"

namespace platform {

// The machine's screen, if it has one.
class Display {
public:
    Display();

    bool exists() const;

private:
    Subsystem video_;
};

// A resizable window, and the source of the player's events. F11 switches it to full screen and
// back. A `Display` must outlive it.
class Window {
public:
    struct Options {
        std::string title{};
        Size size{800, 600};
        bool isSmooth = true;
        float framesPerSecond =
            0;  // if this is the monitor's own rate, frames keep in step with it
    };

    // Throws std::runtime_error.
    explicit Window(const Options& options);

    // What has happened since the last call. The events last until the next.
    std::span<const Event> takeEvents();
    bool isClosed() const { return isClosed_; }

    // In the canvas's units, and never less than 1 by 1.
    Size size() const;
    float pixelsPerUnit() const;
    void resize(Size size);
    void setTitle(const std::string& title);

    Renderer& renderer() { return renderer_; }

private:
    // True if the event was meant for the window, not the game.
    bool handle(const SDL_Event& event);
    void toggleFullScreen();

    Subsystem gamepads_{SDL_INIT_GAMECONTROLLER};
    Owned<SDL_Window> window_;
    Renderer renderer_;
    std::vector<Event> events_{};
    bool isClosed_ = false;
};

}  // namespace platform
