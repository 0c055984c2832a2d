#include "engine/physics/collider.hpp"

#include <algorithm>
#include <optional>

#include "engine/core/context.hpp"
#include "engine/core/scene.hpp"
#include "engine/graphics/circle.hpp"
#include "engine/graphics/polygon.hpp"
#include "engine/graphics/shapes.hpp"

namespace engine {
namespace {

// How many times larger it makes a circle, if the circle stays round.
std::optional<float> uniformScale(const Matrix& toWorld) {
    const float across = toWorld.xAxis.magnitude();
    const Vector2 round = toWorld.xAxis.orthogonal() * (toWorld.determinant() < 0 ? -1.0F : 1.0F);
    const bool isRound = (toWorld.yAxis - round).magnitude() <= across * 0.0001F;
    return isRound ? std::optional(across) : std::nullopt;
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
    bounds();
    return shapes_;
}

Bounds Collider::bounds() const {
    return place(gameObject().worldMatrix());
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
    pieces_ = convexPieces(std::move(outline), gameObject().name);
    isCut_ = true;
}

Bounds Collider::place(const Matrix& toWorld) const {
    if (!isCut_) {
        cut();
    }
    const auto placePolygon = [&](Shape& shape, const Outline& corners, float size) {
        shape.points.resize(corners.size());
        for (std::size_t index = 0; index < corners.size(); ++index) {
            shape.points[index] = toWorld.apply(corners[index] * size + offset);
        }
        shape.radius = 0;
    };
    const float localRadius = pieces_.empty() ? (radius > 0 ? radius : defaultRadius_) : 0;
    shapes_.resize(localRadius > 0 ? 1 : pieces_.size());
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        placePolygon(shapes_[index], pieces_[index], 1);
    }
    if (localRadius > 0) {
        if (const std::optional<float> scale = uniformScale(toWorld)) {
            shapes_[0].points.assign(1, toWorld.apply(offset));
            shapes_[0].radius = localRadius * *scale;
        } else {
            // Stretched more one way than another it is an ellipse, which a polygon stands in for.
            static const Outline unitCircle = shapes::regularPolygon(48, 1);
            placePolygon(shapes_[0], unitCircle, localRadius);
        }
    }
    Bounds whole = boundsOf({});
    for (Shape& shape : shapes_) {
        shape.bounds = boundsOf(shape.points).grown(shape.radius);
        whole = whole.joined(shape.bounds);
    }
    // NaN fails every comparison, so the axis test would find no gap and report an overlap.
    if (!whole.size().isFinite()) {
        shapes_.clear();
    }
    return whole;
}

void Collider::ignoreCollision(Collider& other, bool shouldIgnore) {
    std::erase_if(ignored_, [&](const Ref<Collider>& known) { return !known || known == other; });
    std::erase(other.ignored_, Ref(*this));
    if (shouldIgnore) {
        ignored_.emplace_back(other);
    }
}

bool Collider::ignores(const Collider& other) const {
    const auto lists = [](const Collider& one, const Collider& another) {
        return std::any_of(one.ignored_.begin(), one.ignored_.end(),
                           [&](const Ref<Collider>& known) { return known.get() == &another; });
    };
    return lists(*this, other) || lists(other, *this);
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
    layerIndex = context().properties.collisionLayers.indexOf(layer);
    reach = place(object.cachedWorldMatrix()).grown(skin);
    if (body != nullptr) {
        reach = reach.sweptBy(-body->motion);
    }
    return object.checkTransform() && !shapes_.empty();
}

}  // namespace engine
