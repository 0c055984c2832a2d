#pragma once

#include "engine/vector2.hpp"
#include "platform/speakers.hpp"

namespace engine {

using platform::Gains;

// How a sound reaches the player.
struct Hearing {
    float volume = 1;  // from 0 to 1
    float pan = 0;     // from -1, the left speaker alone, to 1, the right alone
};

// How far a sound carries, in world units.
struct Falloff {
    float fullWithin = 100;
    float silentBeyond = 600;  // more than `fullWithin`
};

// The gains for the two speakers, by the equal-power rule: their squares add up to the square of
// the volume, wherever it is panned. A volume or pan that is out of range counts as its nearest
// end.
Gains speakerGains(Hearing hearing);

// How a sound is heard that is this step away from the listener. Between the two distances of
// `falloff` its volume drops from 1 to 0 in a straight line. Its pan is the step's x divided by its
// length, or by `fullWithin` if that is more; and 0 when both are 0.
Hearing hearFrom(Vector2 step, Falloff falloff);

}  // namespace engine
