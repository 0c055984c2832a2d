#pragma once

#include <cstdint>

namespace engine {

// Which time something runs on.
enum class Clock {
    Game,      // slowed, sped up or stopped by `timeScale`
    Unscaled,  // whatever `timeScale` is: for menus
};

// The game's clock. Multiply a speed by `deltaTime`, and it is the same at any frame rate.
struct Time {
    static constexpr float longestFrame = 0.1F;         // seconds
    static constexpr float fixedDeltaTime = 1.0F / 60;  // the seconds in one physics step

    float deltaTime = 0;       // the seconds that this frame stands for
    double unsteppedTime = 0;  // the seconds that physics has yet to catch up on
    double time = 0;           // all of them so far; a float would be too coarse after a few hours
    std::uint64_t frames = 0;  // 1 during the first

    static constexpr float highestTimeScale = 100;
    float timeScale = 1;  // from the next frame on: 0.5 is slow motion, and 0 or less a pause
    float unscaledDeltaTime = 0;
    double unscaledTime = 0;

    // How much game time passes in this much real time. It never runs backwards.
    float gameSeconds(float realSeconds) const;

    float deltaTimeOn(Clock clock) const {
        return clock == Clock::Game ? deltaTime : unscaledDeltaTime;
    }

    // Begins a frame, this long after the last.
    void advance(float elapsedSeconds);

    // Takes as many whole fixed steps as fit out of `unsteppedTime`, and returns how many. Floats
    // round, so a step that is short by less than `stepTolerance` seconds counts as whole.
    int takeFixedSteps();
    static constexpr double stepTolerance = 0.00001;

    // How much of the next fixed step's time has passed already: from 0 to 1, and never outside.
    float stepProgress() const;
};

// How much of the time that passed the game should live through: all of it up to
// `Time::longestFrame`, so that a stall cannot teleport things, and never less than none.
float limitFrameTime(float elapsedSeconds);

}  // namespace engine
