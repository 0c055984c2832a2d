#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/math/bounds.hpp"
#include "formats/map.hpp"

namespace engine {

using formats::CellRange;

inline Vector2 toVector(platform::Point point) {
    return {point.x, point.y};
}

// From the cell that holds the box's top left corner to the one that holds its bottom right. Cell
// (0, 0) begins at (0, 0), and a point on a grid line is in the cell right of it or below it.
CellRange cellsTouching(const Bounds& box, Vector2 cellSize);

// Where the gid's flip bits take a point of its tile, from (0, 0) at the top left to (1, 1).
// `formats::gidSwapsAxes` acts first, then `gidFlipsX` and `gidFlipsY`.
Vector2 flipInTile(Vector2 point, std::uint32_t gid);

// The `tileId` that shows this long after the start of a looping animation, which has at least one
// frame. A frame is over the moment its time is up. If none takes any time, the first shows.
int animatedTileId(std::span<const formats::TileFrame> frames, std::int64_t milliseconds);

// The middle of an object's box, which hangs from its anchor and is turned about it.
Vector2 centerOfObject(const formats::MapObject& object);

// The same area in fewer boxes, in any order. First, boxes that span the same y and touch or
// overlap are joined into strips; then likewise the strips that span the same x.
std::vector<Bounds> mergeBoxes(std::vector<Bounds> boxes);

}  // namespace engine
