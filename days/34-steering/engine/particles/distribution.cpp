#include "engine/particles/distribution.hpp"

namespace engine {

float Distribution::sample(Random& random) const {
    const float first = random.range(low, high);
    return shape == Shape::Even ? first : (first + random.range(low, high)) / 2;
}

Color ColorDistribution::sample(Random& random) const {
    return mixColors(from, to, random.value());
}

}  // namespace engine
