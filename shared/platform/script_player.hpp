#pragma once

#include "platform/game.hpp"
#include "platform/input_script.hpp"

namespace platform {

// Deals out an input script one frame at a time:
//
//     ScriptPlayer player(parseInputScript("hold Right 30"));
//     while (!player.isFinished()) {
//         game.runFrame(player.next().frame, canvas);
//     }
class ScriptPlayer {
public:
    struct Cue {
        Frame frame{};                  // its events last as long as the player
        std::optional<Size> newSize{};  // for the window, before the frame runs
    };

    // `secondsPerFrame` is for frames whose time the script leaves open.
    explicit ScriptPlayer(InputScript script, float secondsPerFrame = 1.0F / 60);

    bool isFinished() const;

    // Once the script is finished, frames go on with no events.
    Cue next();

private:
    InputScript script_;
    float secondsPerFrame_;
    std::size_t step_ = 0;
    std::uint64_t framesIntoStep_ = 0;
};

}  // namespace platform
