#pragma once

#include <nlohmann/json.hpp>

#include "platform/recording_canvas.hpp"

// What was drawn on a recording canvas, to and from JSON.
namespace platform {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Size, width, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rectangle, x, y, width, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Color, red, green, blue, alpha)

// An image is left out, because a test's images are stand-ins with nothing on them.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, kind, color, points, isClosed, lineWidth, text, fontSize,
                                   clipMin, clipMax, source)

}  // namespace platform
