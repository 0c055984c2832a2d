#pragma once

// The whole engine, for a game to include.
#include "engine/graphics/drawing.hpp"
#include "engine/graphics/shapes.hpp"
#include "engine/vector2.hpp"
