#include "engine/math/bounds.hpp"

#include "engine/collisions.hpp"

namespace engine {

Bounds boundsOf(std::span<const Vector2> points) {
    const Interval across = project(points, Vector2::right());
    const Interval down = project(points, Vector2::down());
    return {{across.min, down.min}, {across.max, down.max}};
}

}  // namespace engine
