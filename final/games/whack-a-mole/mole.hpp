#pragma once

#include "palette.hpp"

namespace whack_a_mole {

// A hole, and the mole that looks out of it now and then.
class Mole : public Component {
public:
    void update() override;
    void draw(Canvas& canvas) override;

    // Comes up for this long, if it is hidden.
    void peek(float seconds);

    // Says whether a blow at this point of the screen hit it. A dazed mole cannot be hit again.
    bool whack(Vector2 point);

private:
    static constexpr float radius = 42;

    // The middle of its head, in the hole's own space.
    Vector2 head() const { return {0, radius - 92 * height_}; }
    void drawMole(Canvas& canvas) const;

    float secondsLeft_ = 0;
    float height_ = 0;  // from 0, hidden, to 1
    bool isDazed_ = false;
};

}  // namespace whack_a_mole
