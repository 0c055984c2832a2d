#pragma once

#include "engine/graphics/drawing.hpp"
#include "engine/math/random.hpp"

namespace engine {

// A number that is left to chance: `5` is always 5, and `{2, 8}` is anything between.
struct Distribution {
    enum class Shape {
        Even,    // every number is as likely
        Peaked,  // the mean of two even ones, so the middle is likeliest
    };

    float low;
    float high;
    Shape shape = Shape::Even;

    Distribution(float always) : low(always), high(always) {}
    Distribution(float from, float to, Shape how = Shape::Even) : low(from), high(to), shape(how) {}

    float sample(Random& random) const;
};

// A colour that is left to chance: anything on the way from one to the other.
struct ColorDistribution {
    Color from{255, 255, 255};
    Color to = from;

    Color sample(Random& random) const;
};

// The colour that is this share, from 0 to 1, of the way from one to the other. Alpha mixes too.
Color mixColors(Color from, Color to, float share);

}  // namespace engine
