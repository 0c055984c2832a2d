#pragma once

#include "palette.hpp"

namespace shape_gallery {

// Shows an object's name, and how the engine sees it: each collider's bounding box and convex
// pieces. A collider that the probe touches turns red.
class XRay : public Component {
public:
    explicit XRay(Collider& probe) : probe_(probe) {}

    bool isTouched() const;
    void draw(Canvas& canvas) override;

private:
    void drawCollider(Canvas& canvas, Collider& collider) const;

    Ref<Collider> probe_;
};

}  // namespace shape_gallery
