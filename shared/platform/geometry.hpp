#pragma once

namespace platform {

// x is right and y is down.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

struct Size {
    float width = 0;
    float height = 0;

    bool operator==(const Size&) const = default;
};

// An upright rectangle, from its top left corner.
struct Rectangle {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    bool operator==(const Rectangle&) const = default;
};

}  // namespace platform
