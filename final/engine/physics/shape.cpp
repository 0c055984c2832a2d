#include "engine/physics/shape.hpp"

#include <algorithm>

namespace engine {
namespace {

Separation circleSeparation(const Shape& circle, const Shape& other) {
    const Vector2 center = circle.points.front();
    const Separation inside = polygonSeparation(circle.points, other.points);
    if (inside.gap <= 0) {
        return {inside.normal, inside.gap - circle.radius};
    }
    // Two circles with one centre can part in any direction, so we pick one.
    const Vector2 away = center - closestOnOutline(other.points, center);
    return {away == Vector2{} ? Vector2::up() : away.normalized(),
            away.magnitude() - circle.radius - other.radius};
}

inline bool isUprightBox(const Shape& shape) {
    const std::vector<Vector2>& at = shape.points;
    return at.size() == 4 && at[0].y == at[1].y && at[1].x == at[2].x && at[2].y == at[3].y &&
           at[3].x == at[0].x;
}

// The commonest case by far has only two axes, and its shadows on them are known already.
Separation boxSeparation(const Bounds& a, const Bounds& b) {
    const Vector2 ahead = a.min - b.max;
    const Vector2 behind = b.min - a.max;
    if (std::max(ahead.x, behind.x) > std::max(ahead.y, behind.y)) {
        return ahead.x > behind.x ? Separation{Vector2::right(), ahead.x}
                                  : Separation{Vector2::left(), behind.x};
    }
    return behind.y > ahead.y ? Separation{Vector2::up(), behind.y}
                              : Separation{Vector2::down(), ahead.y};
}

}  // namespace

void Shape::moveBy(Vector2 offset) {
    for (Vector2& point : points) {
        point += offset;
    }
    bounds = {bounds.min + offset, bounds.max + offset};
}

Vector2 closestOnOutline(std::span<const Vector2> polygon, Vector2 point) {
    Vector2 from = polygon.back();
    Vector2 closest = from;
    for (const Vector2& to : polygon) {
        const Vector2 edge = to - from;
        const float share = to == from ? 0 : (point - from).dot(edge) / edge.dot(edge);
        const Vector2 onEdge = from + edge * std::clamp(share, 0.0F, 1.0F);
        if ((onEdge - point).magnitude() < (closest - point).magnitude()) {
            closest = onEdge;
        }
        from = to;
    }
    return closest;
}

bool shapesOverlap(const Shape& a, const Shape& b) {
    if (!a.isCircle() && !b.isCircle()) {
        return overlaps(a.points, b.points);
    }
    const Vector2 center = (a.isCircle() ? a : b).points.front();
    const Shape& other = a.isCircle() ? b : a;
    const float distance = (center - closestOnOutline(other.points, center)).magnitude();
    return distance < a.radius + b.radius || contains(other.points, center);
}

Separation shapeSeparation(const Shape& a, const Shape& b) {
    if (isUprightBox(a) && isUprightBox(b)) {
        return boxSeparation(a.bounds, b.bounds);
    }
    if (b.isCircle()) {
        const Separation reversed = circleSeparation(b, a);
        return {-reversed.normal, reversed.gap};
    }
    return a.isCircle() ? circleSeparation(a, b) : polygonSeparation(a.points, b.points);
}

float gapAlong(const Shape& a, const Shape& b, Vector2 normal) {
    return project(a.points, normal).min - project(b.points, normal).max - a.radius - b.radius;
}

}  // namespace engine
