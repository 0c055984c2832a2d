#pragma once

namespace platform {

// x is right and y is down.
struct Point {
    float x = 0;
    float y = 0;
};

struct Size {
    float width = 0;
    float height = 0;
};

}  // namespace platform
