#pragma once

namespace engine {

// The game's clock. Multiply a speed by `deltaTime`, and it is the same at any frame rate.
struct Time {
    static constexpr float longestFrame = 0.1F;         // seconds
    static constexpr float fixedDeltaTime = 1.0F / 60;  // the seconds in one physics step

    float deltaTime = 0;       // the seconds that this frame stands for
    double unsteppedTime = 0;  // the seconds that physics has yet to catch up on

    // Begins a frame, this long after the last.
    void advance(float elapsedSeconds);

    // Takes as many whole fixed steps as fit out of `unsteppedTime`, and returns how many. Floats
    // round, so a step that is short by less than `stepTolerance` seconds counts as whole.
    int takeFixedSteps();
    static constexpr double stepTolerance = 0.00001;
};

// How much of the time that passed the game should live through: all of it up to
// `Time::longestFrame`, so that a stall cannot teleport things, and never less than none.
float limitFrameTime(float elapsedSeconds);

}  // namespace engine
