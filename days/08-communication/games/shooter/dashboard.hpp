#pragma once

#include <string>

#include "referee.hpp"

namespace shooter {

// Tells the player how things stand, and how to play.
class Dashboard : public Component {
public:
    explicit Dashboard(Referee& referee) : referee_(referee) {}

    void draw(Canvas& canvas) override {
        drawLabel(canvas, "Wave " + std::to_string(referee_->waves().number()), {70, 30}, 22,
                  palette::sun);
        for (int shield = 0; shield < referee_->shields(); ++shield) {
            fillPolygon(canvas, shapes::triangle(11), {arena.x - 30 - 26 * shield, 32},
                        palette::sky);
        }
        drawLabel(canvas, "Arrows or WASD: fly     Space: fire", {arena.x / 2, arena.y - 20}, 15,
                  palette::mist);
    }

private:
    Ref<Referee> referee_;
};

}  // namespace shooter
