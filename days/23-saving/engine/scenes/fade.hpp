#pragma once

#include "engine/graphics/drawing.hpp"

namespace engine {

// A black veil that thickens evenly until it hides the screen, then thins evenly away.
class Fade {
public:
    // Sets off from however dark it is now. From clear to black and back takes `seconds`.
    void begin(float seconds);

    // Lets time pass, and returns true on the one call that makes it fully black. It stays so until
    // the next call: time left over is dropped, so that the change behind it is never seen.
    bool advance(float seconds);

    // From 0, clear, to 1, black.
    float opacity() const { return opacity_; }

    // Covers the whole screen in black of that opacity.
    void draw(Canvas& canvas, Vector2 screenSize) const;

private:
    float opacity_ = 0;
    float secondsEachWay_ = 1;  // more than 0
    bool isDarkening_ = false;
};

}  // namespace engine
