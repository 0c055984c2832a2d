#pragma once

#include "engine/vector2.hpp"

namespace engine {

constexpr float degreesToRadians(float degrees) {
    return degrees * pi / 180;
}

// The smallest turn that takes one heading to another: from -pi to pi, and positive if clockwise.
// The headings may be any number of whole turns round.
float shortestTurn(float from, float to);

// The heading after turning the short way towards `to`, by no more than `largestTurn`.
float turnTowards(float from, float to, float largestTurn);

}  // namespace engine
