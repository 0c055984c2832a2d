#pragma once

// Seeded scenes, described without reference to any physics engine. Units are pixels and seconds.
#include <vector>

#include "engine/vector2.hpp"

namespace bench {

using engine::Vector2;

struct Thing {
    std::vector<Vector2> outline{};
    Vector2 position{};
    Vector2 velocity{};
    float spin = 0;
};

struct Layout {
    std::vector<Thing> bodies{};
    std::vector<Thing> scenery{};  // never moves
    bool isSolid = false;          // or else bodies only report meeting and parting
    float arena = 0;  // if above 0, bodies turn back at the sides of a square this wide
    float gravity = 0;
    float friction = 0;
    int churn = 0;  // in each step, this many of the oldest bodies are destroyed and made anew
};

// Turns a velocity back if its body has left the arena. Every contender runs this on every body.
inline Vector2 turnedBack(Vector2 position, Vector2 velocity, float arena) {
    const auto turn = [&](float place, float speed) {
        return (place < 0 && speed < 0) || (place > arena && speed > 0) ? -speed : speed;
    };
    return {turn(position.x, velocity.x), turn(position.y, velocity.y)};
}

// Regular 3- to 8-gons of radius 4 to 12, at 20 to 120 px/s and up to 3 rad/s, covering 15%.
Layout swarmLayout(int count);

// Swarms with a difference: radii from 2 to 2,000; five-pointed stars; all in a 60 px square.
Layout mixedLayout(int count);
Layout concaveLayout(int count);
Layout clusterLayout(int count);

// Boxes of 12 to 20 px, in columns above a floor.
Layout pileLayout(int count, int columns);

// Rows of 16 px tiles, with boxes sliding along them.
Layout tilesLayout(int tiles, int bodies);

}  // namespace bench
