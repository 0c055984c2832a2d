#include "engine/math/angles.hpp"

#include <algorithm>
#include <cmath>

namespace engine {

float shortestTurn(float from, float to) {
    return std::remainder(to - from, 2 * pi);
}

float turnTowards(float from, float to, float largestTurn) {
    return from + std::clamp(shortestTurn(from, to), -largestTurn, largestTurn);
}

}  // namespace engine
