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

    // Turned about the origin: a quarter turn takes right to down.
    Vector2 rotated(float radians) const;

    // x times the factors' x, and y times their y.
    Vector2 scaled(Vector2 factors) const;

    // The two lengths times the cosine of the angle between them: positive if the vectors point
    // the same way, zero if they are at right angles, negative if they are opposed.
    float dot(Vector2 other) const;

    // Its length.
    float magnitude() const;

    // The same direction with length 1. (0, 0) has no direction, and stays (0, 0).
    Vector2 normalized() const;

    // False if x or y is infinite or NaN.
    bool isFinite() const;

    // Turned a quarter turn clockwise, exactly: right becomes down.
    Vector2 orthogonal() const;

    // The vector of this length that points at this angle.
    static Vector2 fromPolar(float radians, float length = 1);

    // The way it points, from -pi to pi. It is 0 for (0, 0).
    float angle() const;
};

}  // namespace engine
