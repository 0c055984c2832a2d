#include "exhibit.hpp"

namespace shape_gallery {

bool XRay::isTouched() const {
    for (const Ref<Collider>& collider : gameObject().getComponents<Collider>()) {
        if (collider->overlaps(*probe_)) {
            return true;
        }
    }
    return false;
}

void XRay::draw(Canvas& canvas) {
    // Colliders answer in the world's space, so the object's own turn and move are undone.
    canvas.rotate(-transform().rotation);
    drawLabel(canvas, gameObject().name, {0, 104}, 15, palette::mist);
    canvas.translate(-transform().position.x, -transform().position.y);
    for (const Ref<Collider>& collider : gameObject().getComponents<Collider>()) {
        drawCollider(canvas, *collider);
    }
}

void XRay::drawCollider(Canvas& canvas, Collider& collider) const {
    const Bounds box = collider.bounds();
    strokePolygon(canvas, shapes::rectangle(box.size().x, box.size().y), box.center(),
                  palette::slate);

    const bool isHit = collider.overlaps(*probe_);
    for (const Shape& piece : collider.shapes()) {
        if (piece.radius > 0) {
            fillCircle(canvas, piece.points.front(), piece.radius,
                       isHit ? palette::coral : palette::sky);
        } else {
            fillPolygon(canvas, piece.points, {}, isHit ? palette::coral : transparent);
            strokePolygon(canvas, piece.points, {}, palette::night, 1.5F);
        }
    }
}

}  // namespace shape_gallery
