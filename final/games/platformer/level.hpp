#pragma once

#include "palette.hpp"

namespace platformer {

inline constexpr Vector2 levelSize{2400, 600};

// Everything but the hero.
void buildLevel(Scene& scene);

}  // namespace platformer
