#include "engine/particles/particle_system.hpp"

#include <cmath>

#include "engine/core/game_object.hpp"

namespace engine {

// Late, so that particles are born where the object has moved to.
void ParticleSystem::lateUpdate() {
    const float seconds = time().deltaTimeOn(clock);
    if (rate > 0 && seconds > 0) {
        emitOverTime(seconds);
    }
    ageParticles(seconds);
    if (destroysObject && rate <= 0 && particles_.empty()) {
        gameObject().destroy();
    }
}

void ParticleSystem::draw(Canvas& canvas) {
    // The canvas arrives in the object's space, and the squares are in the world's.
    if (const std::optional<Matrix> fromWorld = gameObject().cachedWorldMatrix().inverse()) {
        fromWorld->applyToCanvas(canvas);
        canvas.fillSquares(squares_);
    }
}

void ParticleSystem::burst(Distribution count) {
    addParticles(std::round(count.sample(random())), 0, 0);
}

void ParticleSystem::emitOverTime(float seconds) {
    const auto untilFirst = static_cast<float>((1 - owed_) / rate);
    owed_ += double{rate} * seconds;
    const double due = std::floor(owed_);
    owed_ -= due;
    addParticles(due, -untilFirst, 1 / rate);
}

void ParticleSystem::ageParticles(float seconds) {
    // One pass does it all, so that each particle is fetched from memory only once.
    std::size_t living = ages_.size();
    squares_.resize(living);
    for (std::size_t index = 0; index < living;) {
        const float age = ages_[index] + seconds;
        if (age < particles_[index].lifetime) {
            ages_[index] = age;
            squares_[index] = particles_[index].squareAt(age);
            ++index;
        } else {
            // The last fills the gap, and is looked at next. Erasing would move all that follow.
            --living;
            particles_[index] = particles_[living];
            ages_[index] = ages_[living];
        }
    }
    particles_.resize(living);
    ages_.resize(living);
    squares_.resize(living);
}

void ParticleSystem::addParticles(double count, float age, float gap) {
    const Matrix toWorld = gameObject().worldMatrix();
    Random& dice = random();
    for (int made = 0; made < count && particles_.size() < mostParticles; ++made) {
        particles_.push_back(rollParticle(*this, toWorld, dice));
        ages_.push_back(age - gap * made);
    }
}

}  // namespace engine
