#include "engine/particles/particle_options.hpp"

#include <algorithm>
#include <cmath>

namespace engine {
namespace {

Color withOpacity(Color color, float opacity) {
    color.alpha =
        static_cast<std::uint8_t>(std::lround(color.alpha * std::clamp(opacity, 0.0F, 1.0F)));
    return color;
}

}  // namespace

// Each sample has a statement of its own, since compilers evaluate arguments in different orders.
Particle rollParticle(const ParticleOptions& options, const Matrix& toWorld, Random& random) {
    const auto sampleOr = [&random](const auto& distribution, auto start) {
        return distribution ? distribution->sample(random) : start;
    };
    const float lifetime = options.lifetime.sample(random);
    const Vector2 ownHeading = Vector2::fromPolar(options.direction.sample(random));
    const float startSpeed = options.startSpeed.sample(random);
    const float endSpeed = sampleOr(options.endSpeed, startSpeed);
    const float startSize = options.startSize.sample(random);
    const float endSize = sampleOr(options.endSize, startSize);
    const Color startColor = options.startColor.sample(random);
    const Color endColor = sampleOr(options.endColor, startColor);
    const float startAlpha = options.startAlpha.sample(random);
    const float endAlpha = sampleOr(options.endAlpha, startAlpha);

    const Vector2 heading = toWorld.applyToDirection(ownHeading).normalized();
    return {.origin = toWorld.apply(options.offset),
            .velocity = heading * startSpeed,
            .acceleration = heading * ((endSpeed - startSpeed) / lifetime) + options.gravity,
            .lifetime = lifetime,
            .startSize = startSize,
            .endSize = endSize,
            .startColor = withOpacity(startColor, startAlpha),
            .endColor = withOpacity(endColor, endAlpha)};
}

}  // namespace engine
