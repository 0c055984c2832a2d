#pragma once

#include "engine/daybreak.hpp"

namespace shooter {

using namespace engine;

// The size of the space that the game is played in.
inline constexpr Vector2 arena{800, 600};

namespace palette {
inline constexpr Color space{14, 16, 38};
inline constexpr Color dusk{34, 36, 78};
inline constexpr Color stone{74, 78, 120};
inline constexpr Color mist{150, 158, 204};
inline constexpr Color paper{246, 243, 235};
inline constexpr Color sky{92, 200, 255};
inline constexpr Color mint{95, 224, 183};
inline constexpr Color sun{255, 200, 87};
inline constexpr Color coral{255, 107, 107};
}  // namespace palette

}  // namespace shooter
