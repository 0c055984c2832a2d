#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engine/core/component.hpp"
#include "engine/physics/convex_pieces.hpp"
#include "engine/physics/shape.hpp"

namespace engine {

class RigidBody;

struct ColliderOptions {
    // An outline in the object's own space, or else a circle. Given neither, it takes the shape of
    // the object's Polygon or Circle when it is first used.
    std::vector<Vector2> points{};
    float radius = 0;
    Vector2 offset{};
};

// An area in which an object can be hit. An object may have several.
class Collider : public Component, public ColliderOptions {
public:
    using Options = ColliderOptions;
    explicit Collider(Options options = {}) : Options(std::move(options)) {}

    // The one option that cannot be changed as a field.
    void setPoints(std::vector<Vector2> outline);

    // These go by where the objects are at this moment. The point is in the world.
    bool overlaps(const Collider& other) const;
    bool contains(Vector2 point) const;
    const std::vector<Shape>& shapes() const;
    Bounds bounds() const;

    // The rest is for the engine's own use.

    void start() final;
    void onDestroy() final;

    // Works out what follows for one physics step, and says whether the collider takes part in it.
    bool prepareForStep();
    const std::vector<Shape>& placedShapes() const { return shapes_; }
    RigidBody* body = nullptr;  // its object's, if that is running
    Bounds reach{};             // around everything that it might touch
    std::uint32_t serial = 0;   // counts up in the order that colliders start

private:
    using ColliderOptions::points;

    // Cuts the outline into convex pieces.
    void cut() const;

    // Brings `shapes_` up to date.
    void place(const Transform& toWorld) const;

    // These only save work, so even a const query may fill them in.
    mutable float defaultRadius_ = 0;
    mutable bool isCut_ = false;
    mutable Outline corners_{};  // of one piece after another, in the object's own space
    mutable std::vector<Shape> shapes_{};
};

}  // namespace engine
