#include "platform/sdl/window.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "platform/sdl/sdl_events.hpp"

namespace platform {
namespace {

Subsystem startVideo() {
    // Wayland cannot work without this folder, and prints an error of its own if it is tried.
    if (std::string_view(SDL_GetPlatform()) == "Linux" &&
        SDL_getenv("XDG_RUNTIME_DIR") == nullptr) {
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
    return Subsystem(SDL_INIT_VIDEO);
}

SDL_Window* createWindow(const Window::Options& options, int samples) {
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, samples > 0 ? 1 : 0);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples);
    const Uint32 openGl = samples > 0 ? SDL_WINDOW_OPENGL : 0;
    return SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            static_cast<int>(options.size.width),
                            static_cast<int>(options.size.height),
                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | openGl);
}

Owned<SDL_Window> openWindow(const Window::Options& options) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // The only way to learn whether a driver can multisample is to ask it for such a window.
    SDL_Window* multisampled = options.isSmooth ? createWindow(options, 4) : nullptr;
    return own(multisampled != nullptr ? multisampled : createWindow(options, 0),
               "cannot open a window");
}

bool isMonitorRate(SDL_Window* window, float framesPerSecond) {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return mode.refresh_rate > 0 &&
           std::abs(static_cast<float>(mode.refresh_rate) - framesPerSecond) <= 1;
}

}  // namespace

Display::Display() : video_(startVideo()) {}

// With no screen SDL still starts, on a driver that shows nothing.
bool Display::exists() const {
    if (!video_.isRunning()) {
        return false;
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

Window::Window(const Options& options)
    : window_(openWindow(options)),
      renderer_(window_.get(), options.isSmooth,
                isMonitorRate(window_.get(), options.framesPerSecond)) {}

std::span<const Event> Window::takeEvents() {
    events_.clear();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (handle(event)) {
            continue;
        }
        if (std::optional<Event> translated = translateEvent(event)) {
            events_.push_back(std::move(*translated));
        }
    }
    return events_;
}

bool Window::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT:
            isClosed_ = true;
            return true;
        case SDL_RENDER_DEVICE_RESET:
            renderer_.forgetTextures();
            return true;
        case SDL_CONTROLLERDEVICEADDED:
            SDL_GameControllerOpen(event.cdevice.which);
            return true;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            return true;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.keysym.scancode != SDL_SCANCODE_F11) {
                return false;
            }
            if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
                toggleFullScreen();
            }
            return true;
        default:
            return false;
    }
}

void Window::toggleFullScreen() {
    const bool isFull = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), isFull ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Size Window::size() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    return {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

float Window::pixelsPerUnit() const {
    return static_cast<float>(std::max(renderer_.widthInPixels(), 1)) / size().width;
}

void Window::resize(Size size) {
    SDL_SetWindowSize(window_.get(), static_cast<int>(size.width), static_cast<int>(size.height));
}

void Window::setTitle(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

}  // namespace platform
