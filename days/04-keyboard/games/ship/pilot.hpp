#pragma once

#include "palette.hpp"

namespace ship {

inline constexpr float frameSeconds = 1.0F / 60;
inline constexpr Vector2 arenaSize{800, 600};

// Flies the ship by the keys that are held.
class Pilot : public Component {
public:
    Mover ship{};
    Vector2 thrust{};  // the way that the engine is pushing; longer while boosting

    void start() override { reset(); }

    void update() override {
        thrust = input().keyDirection() * (input().isKeyDown(Key::Space) ? 2 : 1);

        // Closing a part of the gap each frame, and not all of it, gives the ship some weight.
        ship.velocity += (thrust * cruisingSpeed - ship.velocity) * 0.1F;
        ship.move(frameSeconds);
        ship.bounceInside(margin, arenaSize - margin);
    }

    void reset() { ship = {.position = {400, 480}}; }

private:
    static constexpr float cruisingSpeed = 300;  // pixels per second
    static constexpr Vector2 margin{24, 24};
};

}  // namespace ship
