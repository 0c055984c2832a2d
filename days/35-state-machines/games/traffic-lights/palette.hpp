#pragma once

#include "engine/graphics/drawing.hpp"

namespace traffic_lights {

using namespace engine;

namespace palette {
inline constexpr Color night{24, 27, 54};
inline constexpr Color dusk{42, 47, 92};
inline constexpr Color slate{84, 92, 150};
inline constexpr Color mist{169, 176, 214};
inline constexpr Color paper{246, 243, 235};
inline constexpr Color sun{255, 200, 87};
inline constexpr Color coral{255, 107, 107};
inline constexpr Color sky{110, 198, 255};
inline constexpr Color mint{95, 224, 183};
inline constexpr Color moss{46, 125, 107};
}  // namespace palette

}  // namespace traffic_lights
