#include "platform/sdl/glyph_cache.hpp"

#include <algorithm>
#include <cmath>

namespace platform {

int GlyphCache::renderedSize(float pixelsOnScreen) {
    // Small text is rendered at double size, so that it stays sharp between whole pixels.
    constexpr float largestDoubled = 32;
    if (pixelsOnScreen <= largestDoubled) {
        return 2 * std::max(static_cast<int>(std::lround(pixelsOnScreen)), 2);
    }
    // Larger text goes up in steps, or zooming would render every size on the way.
    constexpr int largest = 1024;
    int size = 64;
    while (static_cast<float>(size) < pixelsOnScreen && size < largest) {
        size += size / 4;
    }
    return std::min(size, largest);
}

const GlyphCache::Glyph& GlyphCache::find(char32_t character, int renderedSize) {
    const std::uint64_t key = static_cast<std::uint64_t>(renderedSize) << 32U | character;
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) {
        return found->second;
    }
    // Starting afresh is safe in mid-frame: a draw list shares the pages that it uses.
    constexpr std::size_t mostPixels = std::size_t{16} << 20U;
    if (pixelCount_ > mostPixels) {
        *this = GlyphCache(*font_);
    }
    return glyphs_[key] =
               pack(font_->render(character, renderedSize), static_cast<float>(renderedSize));
}

GlyphCache::Glyph GlyphCache::pack(const Font::Bitmap& bitmap, float size) {
    if (bitmap.pixels.empty()) {
        return {};
    }
    // Half of the empty border is drawn, so that edges fade out. The rest keeps neighbours away.
    constexpr int border = 2;
    makeRoom(bitmap.width + 2 * border, bitmap.height + 2 * border);
    const int x = shelf_.right + border;
    const int y = shelf_.top + border;
    for (int row = 0; row < bitmap.height; ++row) {
        std::copy_n(bitmap.pixels.begin() + row * bitmap.width, bitmap.width,
                    newest_->pixels.begin() + (y + row) * newest_->width + x);
    }
    shelf_.right = x + bitmap.width + border;
    shelf_.bottom = std::max(shelf_.bottom, y + bitmap.height + border);
    ++pages_.back()->revision;

    const auto drawn = [&bitmap](int left, int top, float unit) {
        return Rectangle{static_cast<float>(left - 1) / unit, static_cast<float>(top - 1) / unit,
                         static_cast<float>(bitmap.width + 2) / unit,
                         static_cast<float>(bitmap.height + 2) / unit};
    };
    return {pages_.back().get(), drawn(bitmap.left, bitmap.top, size),
            drawn(x, y, static_cast<float>(newest_->width))};
}

void GlyphCache::makeRoom(int width, int height) {
    if (newest_ && shelf_.right + width > newest_->width) {
        shelf_ = {0, shelf_.bottom, 0, shelf_.bottom};
    }
    if (!newest_ || width > newest_->width || shelf_.top + height > newest_->height) {
        const int side = std::max({512, width, height});
        const auto count = static_cast<std::size_t>(side) * side;
        // Clear white, not clear black, which would blend into a dark fringe.
        newest_ = std::make_shared<Image::Data>(
            Image::Data{"glyphs", side, side, std::vector<Color>(count, {255, 255, 255, 0})});
        pages_.push_back(std::make_unique<Texture>(Texture{.pixels = newest_, .isSmooth = true}));
        shelf_ = {};
        pixelCount_ += count;
    }
}

}  // namespace platform
