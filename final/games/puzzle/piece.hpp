#pragma once

#include <algorithm>
#include <vector>

#include "palette.hpp"

namespace puzzle {

// Lets the mouse carry a piece, which snaps into its slot if it is dropped near enough.
class Draggable : public Component {
public:
    Draggable(Polygon& polygon, GameObject& rocket, Vector2 slot)
        : polygon_(polygon), rocket_(rocket), slot_(slot) {}

    void onMouseEnter() override { polygon_->stroke = palette::paper; }
    void onMouseExit() override { polygon_->stroke = palette::night; }

    void onMouseDown(Vector2 point) override {
        // Keeping the grip stops the piece from jumping to put its centre under the mouse.
        grip_ = transform().position - point;
        gameObject().layer = "foreground";
    }

    void onMouseDrag(Vector2 point) override { transform().position = point + grip_; }

    void onMouseUp(Vector2 point) override {
        constexpr float snapDistance = 30;
        // A drop outside the window would lose the piece.
        const Vector2 place = point + grip_;
        transform().position = {std::clamp(place.x, 0.0F, screenSize().x),
                                std::clamp(place.y, 0.0F, screenSize().y)};
        gameObject().layer = "default";
        if ((place - rocket_->transform().apply(slot_)).magnitude() < snapDistance) {
            gameObject().setParent(rocket_.get());
            transform().position = slot_;
            polygon_->stroke = palette::night;
            gameObject().getComponent<Collider>()->remove();
        }
    }

private:
    Ref<Polygon> polygon_;
    Ref<GameObject> rocket_;
    Vector2 slot_;  // in the rocket's space
    Vector2 grip_{};
};

// One part of the picture.
struct Part {
    Vector2 slot{};
    std::vector<Vector2> points{};
    Color color{};
};

struct Piece : GameObject {
    Piece(const Part& part, GameObject& rocket) : GameObject("Piece") {
        auto& polygon = addComponent<Polygon>(
            {.points = part.points, .fill = part.color, .stroke = palette::night, .lineWidth = 3});
        addComponent<Collider>();
        addComponent<Draggable>(polygon, rocket, part.slot);
    }
};

}  // namespace puzzle
