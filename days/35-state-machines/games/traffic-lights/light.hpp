#pragma once

#include <vector>

// Only the parts of the engine that the lab needs, so that each `check` is quick.
#include "engine/core/game_object.hpp"
#include "engine/graphics/shapes.hpp"
#include "engine/math/random.hpp"
#include "engine/time/time.hpp"
#include "palette.hpp"

namespace traffic_lights {

enum class Signal { Green, Yellow, Red };

// Shows a signal. It never changes by itself.
class TrafficLight : public Component {
public:
    Signal signal = Signal::Red;

    void draw(Canvas& canvas) override;
};

// `count` points, evenly spaced on a circle: the first straight up, and the rest clockwise from it.
std::vector<Vector2> placeLights(int count, Vector2 center, float radius);

}  // namespace traffic_lights
