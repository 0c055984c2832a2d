#pragma once

#include "engine/daybreak.hpp"

namespace boss {

using namespace engine;

// The fight is on the left of the screen, and the tree on the right.
inline constexpr Vector2 screen{960, 600};
inline constexpr Vector2 ring{590, 600};

namespace palette {
inline constexpr Color night{24, 27, 54};
inline constexpr Color panel{15, 17, 36};
inline constexpr Color slate{70, 76, 118};
inline constexpr Color haze{150, 158, 204};
inline constexpr Color paper{246, 243, 235};
inline constexpr Color sun{255, 200, 87};
inline constexpr Color coral{255, 107, 107};
inline constexpr Color mint{95, 224, 183};
}  // namespace palette

}  // namespace boss
