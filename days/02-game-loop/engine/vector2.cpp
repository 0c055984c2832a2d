#include "engine/vector2.hpp"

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

}  // namespace engine
