#pragma once

#include <optional>

#include "engine/math/matrix.hpp"
#include "engine/particles/distribution.hpp"
#include "engine/particles/particle.hpp"
#include "engine/time/time.hpp"

namespace engine {

// What a ParticleSystem makes. An end value that is left out is the particle's own start value.
struct ParticleOptions {
    float rate = 0;                   // particles a second
    Distribution startBurst = 0;      // how many come at once when the system starts
    Distribution lifetime = 1;        // seconds
    Vector2 offset{};                 // where they are born, in the object's own space
    Distribution direction{-pi, pi};  // radians, in the object's own space
    Distribution startSpeed = 100;    // world units a second
    std::optional<Distribution> endSpeed{};
    Vector2 gravity{};  // in the world, on top of the change of speed
    Distribution startSize = 4;
    std::optional<Distribution> endSize{};
    ColorDistribution startColor{};
    std::optional<ColorDistribution> endColor{};
    Distribution startAlpha = 1;  // from 0 to 1; it multiplies the colour's own
    std::optional<Distribution> endAlpha{};
    Clock clock = Clock::Game;
    std::size_t mostParticles = 1'000'000;  // while this many are alive, no more are born
    bool destroysObject = false;            // once the rate is 0 and no particle is left
};

// A new particle, from an object that has this world matrix.
Particle rollParticle(const ParticleOptions& options, const Matrix& toWorld, Random& random);

}  // namespace engine
