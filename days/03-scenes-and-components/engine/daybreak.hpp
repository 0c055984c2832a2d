#pragma once

// The whole engine, for a game to include.
#include "engine/core/component.hpp"
#include "engine/core/context.hpp"
#include "engine/core/context_user.hpp"
#include "engine/core/engine.hpp"
#include "engine/core/game_loop.hpp"
#include "engine/core/game_object.hpp"
#include "engine/core/scene.hpp"
#include "engine/graphics/drawing.hpp"
#include "engine/graphics/shapes.hpp"
#include "engine/math/mover.hpp"
#include "engine/vector2.hpp"
