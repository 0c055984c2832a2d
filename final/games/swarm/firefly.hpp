#pragma once

#include <array>
#include <cmath>

#include "palette.hpp"

namespace swarm {

// What the whole swarm shares.
struct Census {
    int wanted = 10'000;
    int hatched = 0;
    int lit = 0;
};

// Lights up when it bumps into something hot, and is hot itself until that thing cools. It has no
// `update`, so nearly all of a frame's time goes to the engine.
class Glow : public Component {
public:
    double hotUntil = 0;

    void onCollisionEnter(const Collision& collision) override {
        if (hotUntil > 0) {
            return;
        }
        const Ref<Glow> other = collision.other.getComponent<Glow>();
        if (other && other->hotUntil > time().time) {
            hotUntil = other->hotUntil;
            gameObject().getComponent<Polygon>()->fill = colorFor(hotUntil - time().time);
            ++shared().get<Census>().lit;
        }
    }

    static constexpr double hotSeconds = 2;

private:
    static Color colorFor(double secondsLeft) {
        const std::array colors{palette::violet, palette::coral, palette::amber, palette::sun,
                                palette::paper};
        return colors.at(std::lround(secondsLeft / hotSeconds * (colors.size() - 1)));
    }
};

struct Firefly : GameObject {
    explicit Firefly(Vector2 velocity) : GameObject("Firefly") {
        drawRadius = 5;
        addComponent<Polygon>({.points = shapes::regularPolygon(4, 4.5F), .fill = palette::slate});
        addComponent<Collider>({.radius = 3.5F});
        addComponent<RigidBody>({.velocity = velocity, .bounce = 1});
        addComponent<Glow>();
    }
};

}  // namespace swarm
