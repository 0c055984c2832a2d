#pragma once

#include "fox.hpp"

namespace runner {

// Hearts, coins, the way still to go, and what to press.
class Hud : public Component {
public:
    explicit Hud(Fox& fox) : fox_(fox) {}

    void start() override;
    void update() override;
    void draw(Canvas& canvas) override;

private:
    void drawBanner(Canvas& canvas) const;

    Ref<Fox> fox_;
    std::vector<Ref<Sprite>> hearts_{};
};

// A bar across the middle of the screen that is filled from the left, from 0 to 1.
void drawProgressBar(Canvas& canvas, float y, float progress);

}  // namespace runner
