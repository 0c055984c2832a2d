#pragma once

#include <fstream>

#include "platform/script_player.hpp"
#include "platform/script_recorder.hpp"
#include "platform/sdl/arcade.hpp"
#include "platform/sdl/flags.hpp"
#include "platform/sdl/frame_pacer.hpp"
#include "platform/sdl/mesh_canvas.hpp"
#include "platform/sdl/window.hpp"

namespace platform {

// One run of a game as the flags describe it, in a window or headless. A script's frames come
// first. In a window, the player takes over when it ends.
class Playthrough {
public:
    // Unless the run is headless, a `Display` must outlive it.
    Playthrough(const Flags& flags, InputScript script, std::span<const GameEntry> games);

    // Runs until the game quits, the window is closed, or the frames are used up.
    void play();

    Image lastFrame() const;

private:
    Frame nextFrame();
    void record(const Frame& frame);
    void showFrame();
    void followChangeOfGame();

    Flags flags_;  // with the seed, size and frame rate settled
    ScriptPlayer script_;
    std::optional<Window> window_;
    MeshCanvas canvas_{};
    std::ofstream recording_{};
    std::optional<ScriptRecorder> recorder_{};
    Arcade arcade_;
    const GameEntry* game_;
    FramePacer pacer_;
};

}  // namespace platform
