#pragma once

#include "engine/core/component.hpp"
#include "engine/math/bounds.hpp"

namespace engine {

// A rectangle, described by the one around it. An anchor is a place in that outer rectangle, from
// (0, 0) at its top left to (1, 1) at its bottom right. Each corner is an offset from an anchor.
struct Anchors {
    Vector2 anchorMin{};  // for the top left corner
    Vector2 anchorMax{};  // for the bottom right corner
    Vector2 offsetMin{};
    Vector2 offsetMax{};
    Vector2 pivot{0.5F, 0.5F};  // the place in the rectangle itself where its object is

    // A rectangle of a fixed size, whose own `anchor` point is `offset` from the outer one's. That
    // point is its pivot too, so that anchor (1, 0) tucks it into the top right corner.
    static Anchors at(Vector2 anchor, Vector2 offset, Vector2 size = {});

    // A rectangle that stays `inset` inside each edge of the outer one, with its pivot in the
    // middle.
    static Anchors stretched(float inset);

    // The rectangle, in the same space as `outer`.
    Bounds within(const Bounds& outer) const;
};

// Lays its object out in the rectangle of its parent's RectTransform or, failing that, the screen.
class RectTransform : public Component, public Anchors {
public:
    using Options = Anchors;
    explicit RectTransform(const Options& options) : Options(options) {}

    void start() override { place(); }
    void lateUpdate() override { place(); }

    // In the space of the parent, and in the object's own, where the pivot is (0, 0).
    Bounds rectangle() const;
    Bounds localRectangle() const;

private:
    void place();
};

}  // namespace engine
