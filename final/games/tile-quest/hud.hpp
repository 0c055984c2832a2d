#pragma once

#include <string>

#include "engine/daybreak.hpp"
#include "quest.hpp"

namespace tile_quest {

// Shows the score, the controls and the ending, and restarts the level.
class Hud : public engine::Component {
public:
    void update() override {
        if (input().wasActionPressed("restart")) {
            scenes().reload();
        }
    }

    void draw(engine::Canvas& canvas) override {
        const Quest& quest = shared().get<Quest>();
        const engine::Vector2 size = screenSize();
        const std::string gems =
            "Gems " + std::to_string(quest.gemsFound) + " of " + std::to_string(quest.gemsInLevel);
        drawBand(canvas, size.y - 20, 40);
        engine::drawLabel(canvas, gems, {90, size.y - 20}, 19, gold);
        engine::drawLabel(canvas, "← → run     Space jump     R restart", {size.x / 2, size.y - 20},
                          16, pale);
        engine::drawLabel(canvas, "Lives " + std::to_string(quest.lives),
                          {size.x - 64, size.y - 20}, 19, rose);
        if (quest.isOver()) {
            drawBand(canvas, size.y / 2, 130);
            engine::drawLabel(canvas, quest.hasWon ? "You reached the keep" : "Out of lives",
                              {size.x / 2, size.y / 2 - 18}, 40, quest.hasWon ? gold : rose);
            engine::drawLabel(canvas, gems + ". Press R to play again.",
                              {size.x / 2, size.y / 2 + 32}, 19, pale);
        }
    }

private:
    static constexpr engine::Color gold{255, 201, 77};
    static constexpr engine::Color rose{245, 140, 150};
    static constexpr engine::Color pale{216, 208, 240};

    void drawBand(engine::Canvas& canvas, float middle, float height) const {
        canvas.setFillColor({29, 26, 51, 220});
        canvas.fillRect(0, middle - height / 2, screenSize().x, height);
    }
};

}  // namespace tile_quest
