#pragma once

#include <functional>
#include <utility>

#include "engine/core/component.hpp"
#include "engine/time/time.hpp"

namespace engine {

struct TimerOptions {
    float seconds = 1;
    bool repeats = false;
    Clock clock = Clock::Game;
    std::function<void()> action{};
};

// Does something after a while, or every so often. To cancel it, remove it.
class Timer : public Component, public TimerOptions {
public:
    static constexpr float shortestPeriod = 0.001F;  // seconds

    using Options = TimerOptions;
    explicit Timer(Options options) : Options(std::move(options)) {}

    void update() override;

private:
    // Lets time pass, and calls `ring` once for each whole `period` that is now over, for as long
    // as the timer is running. Time left over counts towards the next.
    void advance(float elapsed, float period);

    // Runs the action. A timer that does not repeat removes itself.
    void ring();

    double waited_ = 0;
};

}  // namespace engine
