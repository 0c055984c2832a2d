#pragma once

#include <cstdint>
#include <string>

#include "style.hpp"

namespace shooter {

// The best game so far. It lives in the shared state, so it outlasts every scene.
struct HighScore {
    std::int64_t score = 0;
    std::string name{};
    std::string problem{};  // with the save, for the player to see

    std::string describe() const { return "Best " + std::to_string(score) + "  " + name; }

    // Takes the saved one, if that is better.
    void load(SaveFile file);
    void store(SaveFile file);
};

}  // namespace shooter
