#pragma once

// What every lesson's tests need, from the first day on.
#include <cmath>
#include <ostream>
#include <span>
#include <vector>

#include "engine/vector2.hpp"
#include "harness/catch.hpp"
#include "harness/marks.hpp"

namespace engine {

inline std::ostream& operator<<(std::ostream& out, Vector2 vector) {
    return out << '(' << vector.x << ", " << vector.y << ')';
}

}  // namespace engine

namespace harness {

// A point give or take a little, since floats round: `CHECK(position == near({3, 4}))`.
struct Near {
    engine::Vector2 expected{};
    float tolerance = 0;

    bool matches(float x, float y) const {
        return std::abs(x - expected.x) <= tolerance && std::abs(y - expected.y) <= tolerance;
    }
    friend bool operator==(engine::Vector2 actual, const Near& goal) {
        return goal.matches(actual.x, actual.y);
    }
    friend bool operator==(platform::Point actual, const Near& goal) {
        return goal.matches(actual.x, actual.y);
    }
    friend std::ostream& operator<<(std::ostream& out, const Near& goal) {
        return out << "about " << goal.expected;
    }
};

inline Near near(engine::Vector2 expected, float tolerance = 0.01F) {
    return {expected, tolerance};
}

// The same for a number: `CHECK(speed == about(5))`.
inline Approx about(double expected, double tolerance = 0.001) {
    return Approx(expected).epsilon(0).margin(tolerance);
}

// Checks that these are the expected points, in order.
template <typename Point>
void checkPoints(const std::vector<Point>& points, const std::vector<engine::Vector2>& expected) {
    REQUIRE(points.size() == expected.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        INFO("looking at point " << index << ", counting from 0");
        CHECK(points[index] == near(expected[index]));
    }
}

}  // namespace harness
