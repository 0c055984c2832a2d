#pragma once

#include "style.hpp"

namespace shooter {

// Tells the player how to play.
class Dashboard : public Component {
public:
    void draw(Canvas& canvas) override {
        drawLabel(canvas, "Arrows or WASD: fly     Space: fire", {arena.x / 2, arena.y - 20}, 15,
                  palette::mist);
    }
};

}  // namespace shooter
