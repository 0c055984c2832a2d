#pragma once

#include <functional>
#include <utility>

#include "engine/core/component.hpp"
#include "engine/time/easing.hpp"
#include "engine/time/time.hpp"

namespace engine {

// The value that is this share of the way from one to the other. For numbers and vectors.
template <typename T>
T lerp(T from, T to, float share) {
    return from * (1 - share) + to * share;
}

struct TweenOptions {
    float seconds = 1;
    std::function<float(float)> ease = easing::linear;
    Clock clock = Clock::Game;
    std::function<void(float)> apply = [](float /*share*/) {};  // given the share of the way
    std::function<void()> onDone = [] {};
};

// Changes something smoothly over a set time. To cancel it, remove it.
class Tween : public Component, public TweenOptions {
public:
    using Options = TweenOptions;
    explicit Tween(Options options) : Options(std::move(options)) {}

    void update() override { advance(time().deltaTimeOn(clock)); }

private:
    // Lets time pass, and calls `apply` with the eased progress. Once the time is up, which for 0
    // seconds is at once, the progress is exactly 1; then it removes itself and calls `onDone`.
    void advance(float elapsed);

    float age_ = 0;  // seconds
};

}  // namespace engine
