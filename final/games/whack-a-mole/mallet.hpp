#pragma once

#include "palette.hpp"

namespace whack_a_mole {

// Follows the mouse, and is down for as long as the button is.
class MalletSwing : public Component {
public:
    void update() override {
        transform().position = input().mousePosition();
        transform().rotation = input().isMouseDown() ? -0.3F : 0.5F;
    }
};

struct Mallet : GameObject {
    Mallet() : GameObject("Mallet") {
        addComponent<Polygon>(
            {.points = {{0, -5}, {95, -5}, {95, 5}, {0, 5}}, .fill = palette::paper});
        addComponent<Polygon>({.points = shapes::rectangle(36, 60),
                               .fill = palette::sun,
                               .stroke = palette::night,
                               .lineWidth = 3});
        addComponent<MalletSwing>();
    }
};

}  // namespace whack_a_mole
