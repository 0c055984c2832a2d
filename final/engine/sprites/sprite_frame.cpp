#include "engine/sprites/sprite_frame.hpp"

#include <stdexcept>

namespace engine {

void SpriteFrame::draw(Canvas& canvas, Color tint) const {
    const Vector2 corner = trimOffset - pivot.scaled(size);
    if (isRotated) {
        // Turned back, the stored top left corner becomes the bottom left.
        canvas.translate(corner.x, corner.y + source.width);
        canvas.rotate(-pi / 2);
        canvas.drawImage(image, source, {0, 0, source.width, source.height}, tint);
    } else {
        canvas.drawImage(image, source, {corner.x, corner.y, source.width, source.height}, tint);
    }
}

std::vector<SpriteFrame> sliceSheet(const Image& sheet, const SheetLayout& layout) {
    const auto [cell, margin, spacing] = layout;
    if (cell.x < 1 || cell.y < 1 || margin < 0 || spacing < 0) {
        throw std::invalid_argument(
            "a sheet's cells must be at least 1 by 1, and its margin and spacing at least 0");
    }
    std::vector<SpriteFrame> frames;
    for (float y = margin; y + cell.y <= sheet.bounds().height; y += cell.y + spacing) {
        for (float x = margin; x + cell.x <= sheet.bounds().width; x += cell.x + spacing) {
            frames.push_back({.image = sheet, .source = {x, y, cell.x, cell.y}});
        }
    }
    return frames;
}

}  // namespace engine
