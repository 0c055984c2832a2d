#pragma once

// The whole engine, for a game to include.
#include "engine/core/game_loop.hpp"
#include "engine/graphics/drawing.hpp"
#include "engine/graphics/shapes.hpp"
#include "engine/math/mover.hpp"
#include "engine/vector2.hpp"
