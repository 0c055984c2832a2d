#pragma once

#include "engine/graphics/drawing.hpp"

namespace engine {

// All that is decided when a particle is born. With its age, that is enough to draw it.
struct Particle {
    Vector2 origin{};        // in the world
    Vector2 velocity{};      // at birth
    Vector2 acceleration{};  // the same all its life
    float lifetime = 1;      // seconds
    float startSize = 0;
    float endSize = 0;
    Color startColor{};
    Color endColor{};

    // How it looks at an age from 0 up to its lifetime. Size and colour change evenly.
    platform::Square squareAt(float age) const;
};

}  // namespace engine
