#include "engine/core/game_loop.hpp"

namespace engine {

void GameLoop::runFrame(const Frame& frame, Canvas& canvas) {
    update(frame);
    canvas.save();
    draw(canvas);
    canvas.restore();
}

}  // namespace engine
