#pragma once

#include "combat.hpp"
#include "motion.hpp"

namespace shooter {

// The player's shot.
struct Laser : GameObject {
    explicit Laser(float rotation) : GameObject("Laser") {
        const Vector2 velocity = Vector2::up().rotated(rotation) * 640;
        transform().rotation = rotation;
        addComponent<Polygon>({.points = shapes::rectangle(4, 20), .fill = palette::mint});
        addComponent<RigidBody>({.velocity = velocity, .isSwept = true});
        addComponent<Collider>({.layer = "laser"});
        addComponent<RemoveOffScreen>(10.0F);
        addComponent<Health>();
        addComponent<Impact>(1);
    }
};

// An enemy's shot. Neither it nor an enemy has a RigidBody, so they pass through each other.
struct Bolt : GameObject {
    explicit Bolt(Vector2 velocity) : GameObject("Bolt") {
        tags = {"hostile"};
        addComponent<Polygon>({.points = shapes::regularPolygon(8, 5),
                               .fill = palette::paper,
                               .stroke = palette::sun,
                               .lineWidth = 3});
        addComponent<Drift>({.velocity = velocity});
        addComponent<Collider>({.layer = "bolt"});
        addComponent<RemoveOffScreen>(10.0F);
        addComponent<Health>();
    }
};

}  // namespace shooter
