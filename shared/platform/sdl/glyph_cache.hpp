#pragma once

#include <unordered_map>

#include "platform/mesh/draw_list.hpp"
#include "platform/sdl/font.hpp"

namespace platform {

// Pictures of characters, each rendered once for a size and packed with others into a texture.
class GlyphCache {
public:
    struct Glyph {
        const Texture* page = nullptr;  // null if there is nothing to see
        Rectangle box{};                // from the pen on the baseline, in font sizes
        Rectangle texels{};
    };

    // The font must outlive the cache.
    explicit GlyphCache(Font& font) : font_(&font) {}

    // The size to ask for, to be sharp when one font size covers this many pixels of the screen.
    static int renderedSize(float pixelsOnScreen);

    // The result lasts until the next call.
    const Glyph& find(char32_t character, int renderedSize);

private:
    Glyph pack(const Font::Bitmap& bitmap, float size);
    void makeRoom(int width, int height);

    Font* font_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_{};
    std::vector<std::unique_ptr<Texture>> pages_{};
    std::shared_ptr<Image::Data> newest_{};  // the last page's pixels, still being filled
    PixelBox shelf_{};                       // the part of its lowest row that is taken
    std::size_t pixelCount_ = 0;             // of all pages
};

}  // namespace platform
