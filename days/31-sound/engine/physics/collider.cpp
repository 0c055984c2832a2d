#include "engine/physics/collider.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/context.hpp"
#include "engine/core/scene.hpp"
#include "engine/graphics/circle.hpp"
#include "engine/graphics/polygon.hpp"
#include "engine/graphics/shapes.hpp"

namespace engine {
namespace {

// A circle that is stretched more one way than another is an ellipse: a polygon stands in for it.
void placeCircle(Shape& shape, const Matrix& toWorld, Vector2 center, float radius) {
    const float scale = toWorld.xAxis.magnitude();
    const Vector2 square = toWorld.xAxis.orthogonal() * (toWorld.determinant() < 0 ? -1.0F : 1.0F);
    const bool isRound = (toWorld.yAxis - square).magnitude() <= scale * 0.0001F;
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
    place(gameObject().worldMatrix());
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
    const Ring own = ringOf(shapes_);
    innerRadius_ = own.inner;
    outerRadius_ = own.outer;
}

void Collider::place(const Matrix& toWorld) const {
    if (!isCut_) {
        cut();
    }
    if (corners_.empty()) {
        shapes_.resize(radius > 0 || defaultRadius_ > 0 ? 1 : 0);
    }
    const Matrix shifted{toWorld.xAxis, toWorld.yAxis, toWorld.apply(offset)};
    const bool isOnlyMoved =
        !corners_.empty() && shifted.xAxis == Vector2::right() && shifted.yAxis == Vector2::down();
    placedAt_ = isOnlyMoved ? std::optional(shifted.origin) : std::nullopt;
    const Vector2* corner = corners_.data();
    for (Shape& shape : shapes_) {
        if (corners_.empty()) {
            placeCircle(shape, toWorld, offset, radius > 0 ? radius : defaultRadius_);
            continue;
        }
        Bounds box = nowhere;
        for (Vector2& point : shape.points) {
            point = shifted.apply(*corner++);
            box = box.joined({point, point});
        }
        shape.bounds = box;
    }
    // NaN fails every comparison, so the axis test would find no gap and report an overlap.
    if (!shapes_.empty() && !around(shapes_).size().isFinite()) {
        shapes_.clear();
        isCut_ = false;
    }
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
    scene().physics().add(*this, isStatic);
}

void Collider::onDestroy() {
    scene().physics().noteLoss();
    if (isStatic) {
        scene().physics().noteStaticLoss();
    }
}

bool Collider::prepareForStep() {
    GameObject& object = gameObject();
    body =
        object.rigidBody != nullptr && object.rigidBody->isRunning() ? object.rigidBody : nullptr;
    layerIndex = layer == std::string_view("default")
                     ? 0
                     : context().properties.collisionLayers.indexOf(layer);
    isWaiting_ = canUseRing();
    if (isWaiting_) {
        const Transform& pose = object.transform();
        const float scale = std::abs(pose.scale.x);
        ring = Ring{pose.position, innerRadius_ * scale, outerRadius_ * scale};
        reach =
            Bounds{pose.position, pose.position}.grown(outerRadius_ * scale).sweptBy(-body->motion);
        return object.checkTransform() && reach.size().isFinite();
    }
    ring = {};
    if (!isStillPlaced()) {
        place(object.cachedWorldMatrix());
    }
    reach = around(shapes_).grown(skin).sweptBy(body != nullptr ? -body->motion : Vector2{});
    return object.checkTransform() && !shapes_.empty();
}

// Scenery stays where it is, and a body at rest falls to the same spot in each step.
inline bool Collider::isStillPlaced() const {
    const Transform& pose = transform();
    return isCut_ && placedAt_ == pose.position + offset && pose.rotation == 0 &&
           pose.scale == Vector2{1, 1} && gameObject().parent() == nullptr;
}

inline bool Collider::canUseRing() const {
    return isTrigger && body != nullptr && !body->isSwept && isCut_ && outerRadius_ > 0 &&
           offset == Vector2{} && gameObject().parent() == nullptr &&
           transform().scale.x == transform().scale.y;
}

void Collider::prefetchShapes() const {
    gameObject().prefetchPose();
    __builtin_prefetch(corners_.data());
    __builtin_prefetch(shapes_.data());
}

const std::vector<Shape>& Collider::placedShapes() {
    return std::exchange(isWaiting_, false) ? shapes() : shapes_;
}

}  // namespace engine
