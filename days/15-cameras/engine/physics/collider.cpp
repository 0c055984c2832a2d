#include "engine/physics/collider.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/scene.hpp"
#include "engine/graphics/circle.hpp"
#include "engine/graphics/polygon.hpp"
#include "engine/graphics/shapes.hpp"

namespace engine {
namespace {

// A circle that is stretched more one way than another is an ellipse: a polygon stands in for it.
void placeCircle(Shape& shape, const Transform& toWorld, Vector2 center, float radius) {
    const float scale = std::abs(toWorld.scale.x);
    const bool isRound = scale == std::abs(toWorld.scale.y);
    static const Outline unitCircle = shapes::regularPolygon(48, 1);
    shape.radius = isRound ? radius * scale : 0;
    shape.points.resize(isRound ? 1 : unitCircle.size());
    for (std::size_t index = 0; index < shape.points.size(); ++index) {
        shape.points[index] = toWorld.apply(center + unitCircle[index] * (isRound ? 0 : radius));
    }
    shape.bounds = boundsOf(shape.points).grown(shape.radius);
}

constexpr Bounds nowhere{{infinity, infinity}, {-infinity, -infinity}};

inline Bounds around(const std::vector<Shape>& shapes) {
    Bounds whole = nowhere;
    for (const Shape& shape : shapes) {
        whole = whole.joined(shape.bounds);
    }
    return whole;
}

}  // namespace

void Collider::setPoints(std::vector<Vector2> outline) {
    points = std::move(outline);
    isCut_ = false;
}

bool Collider::overlaps(const Collider& other) const {
    const std::vector<Shape>& theirs = other.shapes();
    for (const Shape& mine : shapes()) {
        for (const Shape& their : theirs) {
            if (mine.bounds.meets(their.bounds) && shapesOverlap(mine, their)) {
                return true;
            }
        }
    }
    return false;
}

bool Collider::contains(Vector2 point) const {
    if (!bounds().contains(point)) {
        return false;
    }
    // Where two pieces meet, a point is inside neither. A speck around it reaches into both.
    const Shape speck{.points = {point}, .radius = shapes_.size() > 1 ? 0.001F : 0};
    const auto isHit = [&](const Shape& shape) { return shapesOverlap(speck, shape); };
    return std::any_of(shapes_.begin(), shapes_.end(), isHit);
}

const std::vector<Shape>& Collider::shapes() const {
    place(transform());
    return shapes_;
}

Bounds Collider::bounds() const {
    return around(shapes());
}

void Collider::cut() const {
    Outline outline = points;
    if (outline.empty() && radius == 0) {
        if (const Ref<Polygon> polygon = gameObject().getComponent<Polygon>()) {
            outline = polygon->points;
        } else if (const Ref<Circle> circle = gameObject().getComponent<Circle>()) {
            defaultRadius_ = circle->radius;
        }
    }
    corners_.clear();
    shapes_.clear();
    for (const Outline& piece : convexPieces(std::move(outline), gameObject().name)) {
        corners_.insert(corners_.end(), piece.begin(), piece.end());
        shapes_.push_back({piece});
    }
    isCut_ = true;
}

void Collider::place(const Transform& toWorld) const {
    if (!isCut_) {
        cut();
    }
    if (corners_.empty()) {
        shapes_.resize(radius > 0 || defaultRadius_ > 0 ? 1 : 0);
    }
    const Vector2* corner = corners_.data();
    for (Shape& shape : shapes_) {
        if (corners_.empty()) {
            placeCircle(shape, toWorld, offset, radius > 0 ? radius : defaultRadius_);
            continue;
        }
        for (Vector2& point : shape.points) {
            point = toWorld.apply(*corner++ + offset);
        }
        shape.bounds = boundsOf(shape.points);
    }
    // NaN fails every comparison, so the axis test would find no gap and report an overlap.
    if (!shapes_.empty() && !around(shapes_).size().isFinite()) {
        shapes_.clear();
        isCut_ = false;
    }
}

void Collider::start() {
    scene().physics().add(*this);
}

void Collider::onDestroy() {
    scene().physics().noteLoss();
}

bool Collider::prepareForStep() {
    GameObject& object = gameObject();
    body =
        object.rigidBody != nullptr && object.rigidBody->isRunning() ? object.rigidBody : nullptr;
    place(transform());
    reach = around(shapes_).grown(skin);
    return object.checkTransform() && !shapes_.empty();
}

}  // namespace engine
