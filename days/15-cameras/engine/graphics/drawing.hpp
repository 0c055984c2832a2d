#pragma once

#include <span>
#include <string_view>

#include "engine/vector2.hpp"
#include "platform/canvas.hpp"

namespace engine {

using platform::Canvas;
using platform::Color;
using platform::TextAlign;
using platform::TextBaseline;

inline constexpr Color transparent{0, 0, 0, 0};

// Makes the canvas's path the closed outline through these points, each moved by `offset`. What
// was in the path before is gone. Nothing shows until the path is filled or stroked.
void tracePolygon(Canvas& canvas, std::span<const Vector2> points, Vector2 offset = {});

// Paints the inside of a polygon whose (0, 0) is put at `position`.
void fillPolygon(Canvas& canvas, std::span<const Vector2> points, Vector2 position, Color color);

// Paints only its outline.
void strokePolygon(Canvas& canvas, std::span<const Vector2> points, Vector2 position, Color color,
                   float lineWidth = 1);

// Paints a slice of a disc, like a slice of pie: clockwise from one angle to the other.
void fillSlice(Canvas& canvas, Vector2 center, float radius, float startAngle, float endAngle,
               Color color);

// Paints a whole disc.
void fillCircle(Canvas& canvas, Vector2 center, float radius, Color color);

// Writes text whose middle, both across and down, is at `center`.
void drawLabel(Canvas& canvas, std::string_view text, Vector2 center, float fontSize, Color color);

}  // namespace engine
