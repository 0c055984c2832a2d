#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/component.hpp"
#include "engine/physics/convex_pieces.hpp"
#include "engine/physics/ring.hpp"
#include "engine/physics/shape.hpp"

namespace engine {

class RigidBody;

struct ColliderOptions {
    // An outline in the object's own space, or else a circle. Given neither, it takes the shape of
    // the object's Polygon or Circle when it is first used.
    std::vector<Vector2> points{};
    float radius = 0;
    Vector2 offset{};
    std::string layer = "default";  // one of GameProperties::collisionLayers
    bool isTrigger = false;         // it reports overlaps, and neither pushes nor is pushed

    // A promise that it never moves, and that its object has no RigidBody. Its place, shape and
    // layer are then read only once, so it costs nothing until a body comes near.
    bool isStatic = false;
};

// An area in which an object can be hit. An object may have several.
class Collider : public Component, public ColliderOptions {
public:
    using Options = ColliderOptions;
    explicit Collider(Options options = {}) : Options(std::move(options)) {}

    // The other options can be changed as fields.
    void setPoints(std::vector<Vector2> outline);

    // These go by where the objects are at this moment. The point is in the world.
    bool overlaps(const Collider& other) const;
    bool contains(Vector2 point) const;
    const std::vector<Shape>& shapes() const;
    Bounds bounds() const;
    bool covers(Vector2 point) const override { return contains(point); }

    // Lets these two pass through each other with no events; or, given false, no longer. It does
    // not matter which of the two is asked.
    void ignoreCollision(Collider& other, bool shouldIgnore = true);
    bool ignores(const Collider& other) const;

    // The rest is for the engine's own use.

    void start() final;
    void onDestroy() final;

    // Works out what follows for one physics step, and says whether the collider takes part in it.
    bool prepareForStep();
    const std::vector<Shape>& placedShapes();
    void prefetchShapes() const;
    bool staysPut() const { return isStatic; }
    RigidBody* body = nullptr;  // its object's, if that is running
    Bounds reach{};             // around everything that it might touch
    std::uint32_t serial = 0;   // counts up in the order that colliders start
    std::uint32_t layerIndex = 0;

    // A moving trigger's corners are not placed unless this leaves a doubt. Others have the
    // default.
    Ring ring{};

private:
    using ColliderOptions::isStatic;
    using ColliderOptions::points;

    // Cuts the outline into convex pieces.
    void cut() const;

    // Brings `shapes_` up to date.
    void place(const Matrix& toWorld) const;

    bool isStillPlaced() const;
    bool canUseRing() const;

    std::vector<Ref<Collider>> ignored_{};

    // These only save work, so even a const query may fill them in.
    mutable float defaultRadius_ = 0;
    mutable float innerRadius_ = 0;
    mutable float outerRadius_ = 0;
    mutable std::optional<Vector2> placedAt_{};  // if the corners were only moved, where to
    mutable bool isCut_ = false;
    bool isWaiting_ = false;     // to be placed in this step
    mutable Outline corners_{};  // of one piece after another, in the object's own space
    mutable std::vector<Shape> shapes_{};
};

}  // namespace engine
