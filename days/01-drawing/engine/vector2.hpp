#pragma once

#include <numbers>

namespace engine {

// Half a turn. Angles are radians, start at the right, and grow clockwise on screen.
inline constexpr float pi = std::numbers::pi_v<float>;

// A point, or a step from one point to another. x is right and y is down.
struct Vector2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vector2&) const = default;
};

}  // namespace engine
