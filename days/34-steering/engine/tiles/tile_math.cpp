#include "engine/tiles/tile_math.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace engine {

CellRange cellsTouching(const Bounds& box, Vector2 cellSize) {
    // A cast alone rounds towards zero, which would put -0.5 in cell 0.
    const auto cellOf = [](float cells) { return static_cast<int>(std::floor(cells)); };
    return {cellOf(box.min.x / cellSize.x), cellOf(box.min.y / cellSize.y),
            cellOf(box.max.x / cellSize.x), cellOf(box.max.y / cellSize.y)};
}

Vector2 flipInTile(Vector2 point, std::uint32_t gid) {
    if ((gid & formats::gidSwapsAxes) != 0) {
        std::swap(point.x, point.y);
    }
    return {(gid & formats::gidFlipsX) != 0 ? 1 - point.x : point.x,
            (gid & formats::gidFlipsY) != 0 ? 1 - point.y : point.y};
}

int animatedTileId(std::span<const formats::TileFrame> frames, std::int64_t milliseconds) {
    std::int64_t loop = 0;
    for (const formats::TileFrame& frame : frames) {
        loop += frame.milliseconds;
    }
    if (loop == 0) {
        return frames.front().tileId;
    }
    std::size_t index = 0;
    for (std::int64_t left = milliseconds % loop; left >= frames[index].milliseconds; ++index) {
        left -= frames[index].milliseconds;
    }
    return frames[index].tileId;
}

Vector2 centerOfObject(const formats::MapObject& object) {
    const Vector2 toCenter{(0.5F - object.anchor.x) * object.size.width,
                           (0.5F - object.anchor.y) * object.size.height};
    return toVector(object.position) + toCenter.rotated(object.rotation);
}

std::vector<Bounds> mergeBoxes(std::vector<Bounds> boxes) {
    // Each pass joins along x and then swaps x with y, so the second joins downwards.
    for (int pass = 0; pass < 2; ++pass) {
        std::sort(boxes.begin(), boxes.end(), [](const Bounds& a, const Bounds& b) {
            return std::tie(a.min.y, a.max.y, a.min.x) < std::tie(b.min.y, b.max.y, b.min.x);
        });
        std::vector<Bounds> strips;
        for (const Bounds& box : boxes) {
            Bounds* last = strips.empty() ? nullptr : &strips.back();
            if (last && last->min.y == box.min.y && last->max.y == box.max.y &&
                last->max.x >= box.min.x) {
                last->max.x = std::max(last->max.x, box.max.x);
            } else {
                strips.push_back(box);
            }
        }
        boxes.clear();
        for (const Bounds& strip : strips) {
            boxes.push_back({{strip.min.y, strip.min.x}, {strip.max.y, strip.max.x}});
        }
    }
    return boxes;
}

}  // namespace engine
