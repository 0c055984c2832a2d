#include "engine/sprites/animation.hpp"

#include <cmath>
#include <stdexcept>

#include "engine/core/game_object.hpp"
#include "engine/time/time.hpp"

namespace engine {
namespace {

std::vector<Animation::Step> evenSteps(std::span<const SpriteFrame> frames, float secondsEach) {
    std::vector<Animation::Step> steps;
    for (const SpriteFrame& frame : frames) {
        steps.push_back({frame, secondsEach});
    }
    return steps;
}

}  // namespace

Animation::Animation(std::vector<Step> steps)
    : steps_(std::make_shared<const std::vector<Step>>(std::move(steps))) {
    bool isValid = !steps_->empty();
    for (const Step& step : *steps_) {
        isValid = isValid && step.seconds > 0 && std::isfinite(step.seconds);
        duration_ += step.seconds;
    }
    if (!isValid) {
        throw std::invalid_argument("an animation needs frames, and each must take some time");
    }
}

Animation::Animation(std::span<const SpriteFrame> frames, float framesPerSecond)
    : Animation(evenSteps(frames, 1 / framesPerSecond)) {}

std::size_t Animation::stepAt(double seconds, bool loops) const {
    if (loops) {
        seconds -= duration() * std::floor(seconds / duration());
    }
    std::size_t index = 0;
    while (index + 1 < steps().size() && seconds >= steps()[index].seconds) {
        seconds -= steps()[index].seconds;
        ++index;
    }
    return index;
}

void Animator::play(const Animation& next, bool nextLoops) {
    if (next != animation) {
        animation = next;
        seconds_ = 0;
    }
    loops = nextLoops;
}

void Animator::start() {
    sprite_ = gameObject().getComponent<Sprite>();
    if (!sprite_) {
        throw std::logic_error("\"" + gameObject().name + "\" has an Animator but no Sprite");
    }
}

// Late, so that an animation chosen in any `update` shows in the same frame.
void Animator::lateUpdate() {
    if (Sprite* sprite = sprite_.get()) {
        sprite->frame = animation.steps()[animation.stepAt(seconds_, loops)].frame;
    }
    seconds_ += time().deltaTime * speed;
}

}  // namespace engine
