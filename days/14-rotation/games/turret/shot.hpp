#pragma once

#include "palette.hpp"

namespace turret {

class Spent : public Component {
public:
    void onCollisionEnter(const Collision& /*collision*/) override { gameObject().destroy(); }
};

struct Shot : GameObject {
    explicit Shot(float heading) : GameObject("Shot") {
        transform().rotation = heading;
        addComponent<Polygon>({.points = shapes::rectangle(16, 6), .fill = palette::sun});
        addComponent<Collider>();
        addComponent<RigidBody>({.velocity = Vector2::fromPolar(heading, 560)});
        addComponent<Spent>();
    }
};

}  // namespace turret
