#pragma once

#include "palette.hpp"

namespace falling_boxes {

// Follows a box's contacts. It flashes on each Enter, and is outlined while it touches anything.
class Landing : public Component {
public:
    bool hasMissed = false;
    float secondsAtRest = 0;

    explicit Landing(Polygon& polygon) : polygon_(polygon) {}

    void onCollisionEnter(const Collision& collision) override {
        ++contacts_;
        flash_ = 1;
        const Ref<Landing> otherBox = collision.other.getComponent<Landing>();
        if (collision.other.name == "Ground" ||
            (otherBox && otherBox->hasMissed && collision.normal.y < 0)) {
            hasMissed = true;
            polygon_->fill = palette::slate;
        }
    }

    void onCollisionStay(const Collision& collision) override {
        if (collision.normal.y < 0) {
            secondsAtRest += Time::fixedDeltaTime;
        }
    }

    void onCollisionExit(const Collision& /*collision*/) override { --contacts_; }

    void update() override {
        flash_ -= 4 * time().deltaTime;
        polygon_->stroke = contacts_ > 0 ? palette::paper : transparent;
    }

    void draw(Canvas& canvas) override {
        if (flash_ > 0) {
            canvas.setAlpha(flash_);
            fillPolygon(canvas, polygon_->points, {}, palette::paper);
        }
    }

private:
    Ref<Polygon> polygon_;
    int contacts_ = 0;
    float flash_ = 0;
};

struct Box : GameObject {
    Box(Vector2 size, Color color) : GameObject("Box") {
        auto& polygon = addComponent<Polygon>(
            {.points = shapes::rectangle(size.x, size.y), .fill = color, .lineWidth = 2});
        addComponent<Collider>();
        addComponent<RigidBody>({.gravity = {0, 900}});
        addComponent<Landing>(polygon);
    }
};

}  // namespace falling_boxes
