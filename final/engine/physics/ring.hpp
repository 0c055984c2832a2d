#pragma once

#include "engine/physics/shape.hpp"

namespace engine {

// Two circles that an outline stays between, however it turns about their centre. Shapes whose
// outer circles are apart cannot overlap, and those whose inner circles overlap must.
struct Ring {
    Vector2 center{};
    float inner = 0;  // minus infinity if the centre is not inside the shape
    float outer = 0;
};

// The ring about (0, 0) of some polygons. It errs a little on the safe side, as floats round.
Ring ringOf(std::span<const Shape> polygons);

}  // namespace engine
