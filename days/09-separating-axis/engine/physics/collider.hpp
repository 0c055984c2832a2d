#pragma once

#include <utility>
#include <vector>

#include "engine/core/component.hpp"

namespace engine {

struct ColliderOptions {
    std::vector<Vector2> points{};  // convex, in the object's own space; by default, its Polygon's
};

// The area in which an object can be hit.
class Collider : public Component, public ColliderOptions {
public:
    using Options = ColliderOptions;
    explicit Collider(Options options = {}) : Options(std::move(options)) {}

    void setPoints(std::vector<Vector2> outline) { points = std::move(outline); }

    // These go by where the objects are at this moment. The point is in the world.
    bool overlaps(const Collider& other) const;
    bool contains(Vector2 point) const;

private:
    std::vector<Vector2> worldPoints() const;
};

}  // namespace engine
