#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace platform {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};

// Something that SDL made, and that is given back to it in the end.
template <typename Thing>
using Owned = std::unique_ptr<Thing, SdlDeleter>;

// What could not be done, followed by SDL's reason.
inline std::runtime_error sdlError(const std::string& failure) {
    return std::runtime_error(failure + ": " + SDL_GetError());
}

// SDL keeps an error message for each thread, and frees it only for threads that it started itself.
// Call this in whatever a loader thread may run.
inline void freeSdlStateWhenThreadEnds() {
    struct Cleaner {
        ~Cleaner() { SDL_TLSCleanup(); }
    };
    [[maybe_unused]] thread_local const Cleaner cleaner;
}

// Takes charge of what an SDL call returned, or throws if that was null.
template <typename Thing>
Owned<Thing> own(Thing* thing, const std::string& failure) {
    if (thing == nullptr) {
        throw sdlError(failure);
    }
    return Owned<Thing>(thing);
}

// Keeps a part of SDL running for as long as it lives, if that part would start.
class Subsystem {
public:
    explicit Subsystem(Uint32 flags) : flags_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(flags_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool isRunning() const { return flags_ != 0; }

private:
    Uint32 flags_;
};

}  // namespace platform
