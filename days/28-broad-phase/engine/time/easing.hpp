#pragma once

// Curves that turn the share of the time that has gone into the share of the way that is done.
// Each takes 0 to 0, and 1 to 1.
namespace engine::easing {

float linear(float progress);

// Sets off gently: the square of the progress.
float in(float progress);

// Arrives gently: `in`, played backwards and upside down.
float out(float progress);

// `in` squeezed into the first half of both time and way, then `out` into the second.
float inOut(float progress);

// Goes about a tenth too far, and settles back.
float overshoot(float progress);

}  // namespace engine::easing
