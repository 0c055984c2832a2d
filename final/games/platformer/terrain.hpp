#pragma once

#include <cmath>
#include <vector>

#include "palette.hpp"

namespace platformer {

// The corners of a box whose top left is at (0, 0).
inline std::vector<Vector2> boxFromCorner(Vector2 size) {
    return {{0, 0}, {size.x, 0}, size, {0, size.y}};
}

// Solid ground, placed by its top left corner.
struct Block : GameObject {
    explicit Block(Vector2 size, Color top = palette::mint) : GameObject("Block") {
        addComponent<Polygon>({.points = boxFromCorner(size), .fill = palette::night});
        addComponent<Polygon>({.points = boxFromCorner({size.x, 6}), .fill = top});
        addComponent<Collider>({.points = boxFromCorner(size)});
    }
};

struct Spikes : GameObject {
    explicit Spikes(int count) : GameObject("Spikes") {
        constexpr float width = 25;
        for (int spike = 0; spike < count; ++spike) {
            const float left = spike * width;
            addComponent<Polygon>(
                {.points = {{left, 30}, {left + width / 2, 0}, {left + width, 30}},
                 .fill = palette::coral});
        }
        addComponent<Collider>({.points = boxFromCorner({count * width, 30})});
    }
};

// The goal, placed by the foot of its pole.
struct Flag : GameObject {
    Flag() : GameObject("Flag") {
        addComponent<Polygon>(
            {.points = {{-2, -90}, {2, -90}, {2, 0}, {-2, 0}}, .fill = palette::paper});
        addComponent<Collider>({.isTrigger = true});
        addComponent<Polygon>({.points = {{2, -90}, {48, -73}, {2, -56}}, .fill = palette::sun});
    }
};

// Glides to and fro. It moves in fixed steps, so that the physics can carry its riders along.
class Shuttle : public Component {
public:
    explicit Shuttle(Vector2 trip) : trip_(trip) {}

    void start() override { home_ = transform().position; }

    void fixedUpdate() override {
        constexpr float roundTripSeconds = 5;
        phase_ += 2 * pi * Time::fixedDeltaTime / roundTripSeconds;
        transform().position = home_ + trip_ * (1 - std::cos(phase_)) / 2;
    }

private:
    Vector2 trip_;
    Vector2 home_{};
    float phase_ = 0;
};

struct MovingPlatform : Block {
    explicit MovingPlatform(Vector2 trip) : Block({110, 20}, palette::sun) {
        addComponent<Shuttle>(trip);
        addComponent<Interpolation>();
    }
};

}  // namespace platformer
