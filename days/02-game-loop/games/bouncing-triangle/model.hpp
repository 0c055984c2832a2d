#pragma once

#include <deque>

#include "palette.hpp"

namespace bouncing_triangle {

// All that is true of the game. Nothing here says how it looks.
struct Model {
    static constexpr float radius = 36;
    static constexpr std::size_t longestTrail = 150;

    Mover triangle{.position = {120, 180}, .velocity = {340, 410}};
    std::deque<Vector2> trail{};  // where it has been, oldest first
    int bounces = 0;

    void advance(float seconds, Vector2 roomSize) {
        const Vector2 margin{radius, radius};
        const Vector2 velocityBefore = triangle.velocity;
        triangle.move(seconds);
        triangle.bounceInside(margin, roomSize - margin);
        if (triangle.velocity != velocityBefore) {
            ++bounces;
        }
        trail.push_back(triangle.position);
        if (trail.size() > longestTrail) {
            trail.pop_front();
        }
    }
};

}  // namespace bouncing_triangle
