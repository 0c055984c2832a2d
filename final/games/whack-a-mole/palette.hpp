#pragma once

#include "engine/daybreak.hpp"

namespace whack_a_mole {

using namespace engine;

namespace palette {
inline constexpr Color night{24, 27, 54};
inline constexpr Color paper{246, 243, 235};
inline constexpr Color sun{255, 200, 87};
inline constexpr Color coral{255, 107, 107};
inline constexpr Color rose{196, 88, 122};
inline constexpr Color mint{95, 224, 183};
inline constexpr Color moss{46, 125, 107};
inline constexpr Color pine{30, 84, 84};
inline constexpr Color fur{176, 124, 88};
}  // namespace palette

}  // namespace whack_a_mole
