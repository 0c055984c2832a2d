#pragma once

#include <cmath>
#include <string>

#include "style.hpp"

namespace shooter {

// Tells the player how things stand, and how to play.
class Dashboard : public Component {
public:
    void draw(Canvas& canvas) override {
        const std::string objects = "Objects " + std::to_string(scene().objectCount());
        const std::string frame =
            "Frame " + std::to_string(std::lround(time().deltaTime * 1000)) + " ms";
        drawLabel(canvas, objects, {90, 30}, 20, palette::sun);
        drawLabel(canvas, frame, {arena.x - 90, 30}, 20, palette::sun);
        drawLabel(canvas, "Arrows or WASD: fly     Space: fire", {arena.x / 2, arena.y - 20}, 15,
                  palette::mist);
    }
};

}  // namespace shooter
