#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "piece.hpp"

namespace puzzle {

inline std::vector<Part> rocketParts() {
    return {
        {{0, -170}, {{0, -60}, {50, 30}, {-50, 30}}, palette::coral},
        {{-15, -100}, {{-35, -40}, {65, -40}, {-35, 70}}, palette::sky},
        {{15, -60}, {{35, -80}, {35, 30}, {-65, 30}}, palette::mist},
        {{0, 10}, {{-50, -40}, {50, -40}, {50, 50}, {0, 10}, {-50, 50}}, palette::mint},
        {{0, 80}, {{0, -60}, {50, -20}, {50, 40}, {-50, 40}, {-50, -20}}, palette::violet},
        {{-75, 100}, {{25, -70}, {25, 20}, {-35, 65}, {-30, -10}}, palette::rose},
        {{75, 100}, {{-25, -70}, {30, -10}, {35, 65}, {-25, 20}}, palette::amber},
        {{0, 140}, {{-25, -20}, {25, -20}, {40, 20}, {-40, 20}}, palette::sun},
    };
}

// Shows the empty slots. The pieces become its children, so when it has them all they fly together.
class Launch : public Component {
public:
    explicit Launch(Text& status) : status_(status) {}

    void update() override {
        const std::size_t placed = gameObject().children().size();
        status_->text = "Placed " + std::to_string(placed) + " of " + std::to_string(parts_.size());
        if (placed == parts_.size()) {
            status_->text = "Lift-off!";
            speed_ = std::min(speed_ + 120 * time().deltaTime, 600.0F);
            transform().position.y -= speed_ * time().deltaTime;
        }
    }

    void draw(Canvas& canvas) override {
        for (const Part& part : parts_) {
            fillPolygon(canvas, part.points, part.slot, palette::dusk);
            strokePolygon(canvas, part.points, part.slot, palette::slate);
        }
        if (speed_ > 0) {
            const float length = 80 + speed_ / 3 + random().range(0, 25);
            fillPolygon(canvas, std::vector<Vector2>{{-32, 0}, {32, 0}, {0, length}}, {0, 160},
                        palette::amber);
        }
    }

private:
    std::vector<Part> parts_ = rocketParts();
    Ref<Text> status_;
    float speed_ = 0;
};

}  // namespace puzzle
