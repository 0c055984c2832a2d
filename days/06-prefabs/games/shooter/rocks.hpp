#pragma once

#include "motion.hpp"
#include "outlines.hpp"

namespace shooter {

// No two are alike: each has its own size, speed and spin.
struct Rock : GameObject {
    explicit Rock(Random& random) {
        transform().scale = {random.range(0.7F, 1.4F), random.range(0.7F, 1.4F)};
        addComponent<Polygon>({.points = outlines::rock(),
                               .fill = palette::stone,
                               .stroke = palette::mist,
                               .lineWidth = 2});
        addComponent<Drift>({.velocity = {0, random.range(50, 130)}, .spin = random.range(-2, 2)});
        addComponent<WrapAround>();
    }
};

}  // namespace shooter
