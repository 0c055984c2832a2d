#include "engine/particles/particle.hpp"

#include "engine/particles/distribution.hpp"

namespace engine {

platform::Square Particle::squareAt(float age) const {
    const float share = age / lifetime;
    const Vector2 position = origin + (velocity + acceleration * (age / 2)) * age;
    return {.center = {position.x, position.y},
            .side = startSize + (endSize - startSize) * share,
            .color = mixColors(startColor, endColor, share)};
}

}  // namespace engine
