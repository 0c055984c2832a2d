#pragma once

#include "style.hpp"

namespace shooter {

inline constexpr Vector2 launchPad{400, 500};
inline constexpr int fullShields = 5;

// Flies its object by the keys, and leans it into each turn.
class Pilot : public Component {
public:
    void update() override;

private:
    static constexpr float speed = 320;  // pixels per second
    float lean_ = 0;                     // from -1, hard left, to 1
};

// Fires lasers while Space is held.
class Gun : public Component {
public:
    int barrels = 1;

    void update() override;

private:
    static constexpr float reloadSeconds = 0.16F;
    float untilLoaded_ = 0;
};

struct Ship : GameObject {
    Ship();
};

}  // namespace shooter
