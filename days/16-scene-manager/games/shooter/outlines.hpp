#pragma once

#include <vector>

#include "style.hpp"

// Each shape is written once, around (0, 0). A transform does the rest.
namespace shooter::outlines {

// The whole of a symmetrical outline, from its right half, top to bottom.
inline std::vector<Vector2> mirrored(std::vector<Vector2> points) {
    for (std::size_t index = points.size(); index-- > 0;) {
        const Vector2 point = points[index];
        if (point.x != 0) {
            points.push_back({-point.x, point.y});
        }
    }
    return points;
}

inline std::vector<Vector2> ship() {
    return mirrored({{0, -26}, {8, -4}, {23, 10}, {23, 19}, {8, 13}, {0, 16}});
}

inline std::vector<Vector2> cockpit() {
    return mirrored({{0, -14}, {4, 0}, {0, 5}});
}

inline std::vector<Vector2> drone() {
    return mirrored({{0, -10}, {10, -10}, {24, -19}, {20, 6}, {9, 8}, {0, 20}});
}

inline std::vector<Vector2> rock() {
    return {{-8, -22}, {12, -19}, {23, -3}, {17, 16}, {-2, 23}, {-20, 13}, {-22, -8}};
}

}  // namespace shooter::outlines
