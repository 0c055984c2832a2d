#include "engine/vector2.hpp"

#include <cmath>

namespace engine {

Vector2 Vector2::operator+(Vector2 other) const {
    return {x + other.x, y + other.y};
}

Vector2 Vector2::operator-(Vector2 other) const {
    return {x - other.x, y - other.y};
}

Vector2 Vector2::operator*(float factor) const {
    return {x * factor, y * factor};
}

Vector2 Vector2::rotated(float radians) const {
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    return {x * cosine - y * sine, x * sine + y * cosine};
}

Vector2 Vector2::scaled(Vector2 factors) const {
    return {x * factors.x, y * factors.y};
}

float Vector2::dot(Vector2 other) const {
    return x * other.x + y * other.y;
}

float Vector2::magnitude() const {
    return std::sqrt(dot(*this));
}

Vector2 Vector2::normalized() const {
    const float length = magnitude();
    if (length == 0) {
        return {};
    }
    return *this / length;
}

bool Vector2::isFinite() const {
    return std::isfinite(x) && std::isfinite(y);
}

Vector2 Vector2::orthogonal() const {
    return {-y, x};
}

Vector2 Vector2::fromPolar(float radians, float length) {
    return {length * std::cos(radians), length * std::sin(radians)};
}

float Vector2::angle() const {
    // atan2 tells -0 from 0, and would have a negated (0, 0) point left.
    return *this == Vector2{} ? 0 : std::atan2(y, x);
}

}  // namespace engine
