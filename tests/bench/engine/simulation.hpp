#pragma once

#include <memory>

#include "bench/engine/layouts.hpp"

namespace bench {

// A layout, running in one physics engine. The layout must outlive it.
class Simulation {
public:
    virtual ~Simulation() = default;

    // A sixtieth of a second.
    virtual void step() = 0;

    // How many pairs of things touch now.
    virtual long pairCount() = 0;

    // Of the bodies, in the layout's order.
    virtual std::vector<Vector2> positions() = 0;
};

// Ours is a whole engine, with objects, components and callbacks, and a step is a frame's update.
std::unique_ptr<Simulation> simulateInDaybreak(const Layout& layout, bool alsoDraws = false);
std::unique_ptr<Simulation> simulateInBox2d(const Layout& layout);

// Only for convex layouts with no churn.
std::unique_ptr<Simulation> simulateInChipmunk(const Layout& layout);

}  // namespace bench
