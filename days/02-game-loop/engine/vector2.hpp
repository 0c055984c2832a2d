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

    static constexpr Vector2 left() { return {-1, 0}; }
    static constexpr Vector2 right() { return {1, 0}; }
    static constexpr Vector2 up() { return {0, -1}; }
    static constexpr Vector2 down() { return {0, 1}; }

    // This step followed by the other.
    Vector2 operator+(Vector2 other) const;

    // The step that leads from `other` to here.
    Vector2 operator-(Vector2 other) const;

    // The same direction, `factor` times as long. A negative factor turns it round.
    Vector2 operator*(float factor) const;

    Vector2 operator-() const { return {-x, -y}; }
    Vector2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    Vector2& operator+=(Vector2 other) { return *this = *this + other; }
    Vector2& operator-=(Vector2 other) { return *this = *this - other; }
    Vector2& operator*=(float factor) { return *this = *this * factor; }
};

}  // namespace engine
