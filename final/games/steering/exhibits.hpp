#pragma once

#include <array>

#include "palette.hpp"

namespace steering {

// One behaviour on show.
struct Exhibit {
    const char* title;
    const char* caption;
    void (*build)(Scene& scene);
};

extern const std::array<Exhibit, 9> exhibits;

}  // namespace steering
