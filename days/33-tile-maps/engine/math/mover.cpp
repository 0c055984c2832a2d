#include "engine/math/mover.hpp"

#include <cmath>

namespace engine {

void Mover::move(float seconds) {
    position += velocity * seconds;
}

void Mover::bounceInside(Vector2 topLeft, Vector2 bottomRight) {
    const auto bounce = [](float& place, float& speed, float low, float high) {
        // Choosing the sign, where one could flip it, cannot send it back into the wall.
        if (place < low) {
            place = low;
            speed = std::abs(speed);
        } else if (place > high) {
            place = high;
            speed = -std::abs(speed);
        }
    };
    bounce(position.x, velocity.x, topLeft.x, bottomRight.x);
    bounce(position.y, velocity.y, topLeft.y, bottomRight.y);
}

}  // namespace engine
