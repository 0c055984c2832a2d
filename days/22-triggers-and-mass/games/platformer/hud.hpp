#pragma once

#include <string>

#include "hero.hpp"

namespace platformer {

class Hud : public Component {
public:
    explicit Hud(const Hero& hero) : quest_(hero.getComponent<Quest>()) {}

    void draw(Canvas& canvas) override {
        const std::string seconds = std::to_string(static_cast<int>(quest_->seconds));
        drawLabel(canvas, "Time " + seconds, {60, 26}, 20, palette::paper);
        drawLabel(canvas, "Falls " + std::to_string(quest_->falls), {170, 26}, 20, palette::coral);
        drawLabel(canvas, "Coins " + std::to_string(quest_->coins), {280, 26}, 20, palette::sun);
        drawLabel(canvas, "← →: run     Space: jump, also off walls     R: restart", {570, 26}, 15,
                  palette::mist);
        if (quest_->isWon) {
            drawLabel(canvas, "You made it in " + seconds + " s!", {400, 90}, 44, palette::sun);
        }
    }

private:
    Ref<Quest> quest_;
};

}  // namespace platformer
