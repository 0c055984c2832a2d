#pragma once

#include "motion.hpp"

namespace shooter {

// The player's shot.
struct Laser : GameObject {
    explicit Laser(float rotation) : GameObject("Laser") {
        const Vector2 velocity = Vector2::up().rotated(rotation) * 640;
        transform().rotation = rotation;
        addComponent<Polygon>({.points = shapes::rectangle(4, 20), .fill = palette::mint});
        addComponent<Drift>({.velocity = velocity});
        addComponent<RemoveOffScreen>(10.0F);
    }
};

}  // namespace shooter
