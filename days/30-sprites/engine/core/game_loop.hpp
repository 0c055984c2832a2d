#pragma once

#include "engine/graphics/drawing.hpp"
#include "platform/game.hpp"

namespace engine {

using platform::Frame;

// The heartbeat of a game: change the model, then show it. The platform calls `runFrame` 60 times
// a second, whatever the monitor's rate.
class GameLoop : public platform::Game {
public:
    // Updates once and then draws once, so the picture shows this frame's model. Whatever `draw`
    // does to the canvas's style and transform is undone afterwards.
    void runFrame(const Frame& frame, Canvas& canvas) final;

    // Changes the model. It draws nothing.
    virtual void update(const Frame& frame) = 0;

    // Shows the model. It changes nothing.
    virtual void draw(Canvas& canvas) = 0;
};

}  // namespace engine
