#pragma once

#include <algorithm>

#include "style.hpp"

namespace shooter {

// Tab chooses between a screen that is just the arena, between bars, and one that has the window's
// shape. The arena is the same in both, so only what is anchored moves. It goes on the camera.
class ScreenFit : public Component {
public:
    void update() override {
        bool& fillsWindow = shared().get<Choice>().fillsWindow;
        if (input().wasKeyPressed(Key::Tab)) {
            fillsWindow = !fillsWindow;
        }
        const platform::Size window = context().host.windowSize();
        const float scale = std::min(window.width / arena.x, window.height / arena.y);
        context().properties.letterbox =
            fillsWindow && scale > 0 ? Vector2{window.width, window.height} / scale : arena;
    }

    // Covers the world outside the arena, where enemies wait to come in.
    void draw(Canvas& canvas) override {
        const Vector2 half = arena / 2;
        const Vector2 far = screenSize();
        canvas.setFillColor(palette::dusk);
        canvas.fillRect(-far.x, -far.y, far.x - half.x, 2 * far.y);
        canvas.fillRect(half.x, -far.y, far.x - half.x, 2 * far.y);
        canvas.fillRect(-half.x, -far.y, arena.x, far.y - half.y);
        canvas.fillRect(-half.x, half.y, arena.x, far.y - half.y);
    }

private:
    struct Choice {
        bool fillsWindow = false;
    };
};

}  // namespace shooter
