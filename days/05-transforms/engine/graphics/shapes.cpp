#include "engine/graphics/shapes.hpp"

#include <cmath>

namespace engine::shapes {

std::vector<Vector2> rectangle(float width, float height) {
    const float right = width / 2;
    const float bottom = height / 2;
    return {{-right, -bottom}, {right, -bottom}, {right, bottom}, {-right, bottom}};
}

std::vector<Vector2> regularPolygon(int sides, float radius) {
    if (sides < 3) {
        return {};
    }
    std::vector<Vector2> corners;
    for (int corner = 0; corner < sides; ++corner) {
        const float angle = -pi / 2 + 2 * pi * corner / sides;
        corners.push_back({radius * std::cos(angle), radius * std::sin(angle)});
    }
    return corners;
}

std::vector<Vector2> star(int tips, float outerRadius, float innerRadius) {
    if (tips < 2) {
        return {};
    }
    std::vector<Vector2> corners;
    for (int corner = 0; corner < 2 * tips; ++corner) {
        const float angle = -pi / 2 + pi * corner / tips;
        const float radius = corner % 2 == 0 ? outerRadius : innerRadius;
        corners.push_back({radius * std::cos(angle), radius * std::sin(angle)});
    }
    return corners;
}

std::vector<Vector2> triangle(float radius) {
    return regularPolygon(3, radius);
}

}  // namespace engine::shapes
