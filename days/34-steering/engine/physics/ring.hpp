#pragma once

#include "engine/physics/shape.hpp"

namespace engine {

// Two circles that an outline stays between, however it turns about their centre. Shapes whose
// outer circles are apart cannot overlap, and those whose inner circles overlap must. The default
// ring says nothing either way.
struct Ring {
    Vector2 center{};
    float inner = -infinity;  // as it is when the centre is not inside the shape
    float outer = infinity;

    bool isClearOf(const Ring& other) const { return !isWithin(other, outer + other.outer); }
    bool cutsInto(const Ring& other) const {
        return inner + other.inner > 0 && isWithin(other, inner + other.inner);
    }

    bool isWithin(const Ring& other, float distance) const {
        const Vector2 between = center - other.center;
        return between.dot(between) <= distance * distance;
    }
};

// The ring about (0, 0) of some polygons. It errs a little on the safe side, as floats round.
Ring ringOf(std::span<const Shape> polygons);

}  // namespace engine
