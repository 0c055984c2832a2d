#pragma once

#include <span>
#include <vector>

#include "engine/core/component.hpp"
#include "engine/particles/particle_options.hpp"

namespace engine {

// Sparks, smoke and flames: many small squares that are rows of arrays, and not objects. They live
// in the world, so a moving object leaves a trail. Changing an option affects those born later.
class ParticleSystem : public Component, public ParticleOptions {
public:
    using Options = ParticleOptions;
    explicit ParticleSystem(const Options& options = {}) : Options(options) {}

    void start() override { burst(startBurst); }
    void lateUpdate() override;
    void draw(Canvas& canvas) override;

    // Makes about this many at once: the whole number nearest to a sample.
    void burst(Distribution count);

    // The living particles as of the last frame, in no particular order.
    std::span<const platform::Square> squares() const { return squares_; }

private:
    // Makes a stream of `rate` a second over the next `seconds`. What is left of a particle stays
    // in `owed_`. Each is due when the debt reaches a whole number, and is given a negative age
    // that will be 0 at that moment. It is called only when `rate` and `seconds` are more than 0.
    void emitOverTime(float seconds);

    // Makes every particle older, drops from `particles_` and `ages_` those whose lifetime is up,
    // and makes `squares_` show the rest. It takes time in proportion to their number.
    // `flatten` has the compiler copy in what it calls, which saves a call for each particle.
    [[gnu::flatten]] void ageParticles(float seconds);

    // Adds this many particles, or as many as there is room for. The first has this age, and each
    // of the others is `gap` seconds younger than the one before.
    void addParticles(double count, float age, float gap);

    std::vector<Particle> particles_{};
    std::vector<float> ages_{};                // seconds, in the same order
    std::vector<platform::Square> squares_{};  // ready for the canvas
    double owed_ = 0;
};

}  // namespace engine
