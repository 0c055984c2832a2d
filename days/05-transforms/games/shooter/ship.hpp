#pragma once

#include "style.hpp"

namespace shooter {

inline constexpr Vector2 launchPad{400, 500};

// Flies its object by the keys, and leans it into each turn.
class Pilot : public Component {
public:
    void update() override;

private:
    static constexpr float speed = 320;  // pixels per second
    float lean_ = 0;                     // from -1, hard left, to 1
};

void addShip(Scene& scene);

}  // namespace shooter
