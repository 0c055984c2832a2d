#include "platform/sdl/font.hpp"

#include <algorithm>

#include "platform/sdl/handles.hpp"

namespace platform {
namespace {

// SDL_ttf measures in whole pixels, which at this size is exact enough.
constexpr int measuringSize = 2048;
constexpr std::size_t asciiCount = 128;

}  // namespace

Font::Font(const std::filesystem::path& file)
    : measuring_(open(file)), rendering_(open(file)), asciiAdvances_(asciiCount * asciiCount, -1) {}

// SDL_ttf counts its users, so each face starts and stops it.
Font::Face Font::open(const std::filesystem::path& file) {
    TTF_Init();
    Face face(TTF_OpenFont(file.c_str(), measuringSize));
    if (!face) {
        TTF_Quit();
        throw sdlError(file.string() + ": cannot read the font");
    }
    TTF_SetFontHinting(face.get(), TTF_HINTING_NONE);
    return face;
}

void Font::Closer::operator()(TTF_Font* font) const {
    TTF_CloseFont(font);
    TTF_Quit();
}

float Font::advance(char32_t character, char32_t next) {
    float& known =
        character < asciiCount && next < asciiCount
            ? asciiAdvances_[character * asciiCount + next]
            : otherAdvances_.try_emplace(std::uint64_t{character} << 32U | next, -1).first->second;
    if (known < 0) {
        known = measure(character, next);
    }
    return known;
}

float Font::measure(char32_t character, char32_t next) const {
    int width = 0;
    TTF_GlyphMetrics32(measuring_.get(), character, nullptr, nullptr, nullptr, nullptr, &width);
    const int kerning =
        next == 0 ? 0 : TTF_GetFontKerningSizeGlyphs32(measuring_.get(), character, next);
    return static_cast<float>(std::max(width + kerning, 0)) / measuringSize;
}

Font::Bitmap Font::render(char32_t character, int pixelSize) {
    TTF_Font* face = rendering_.get();
    TTF_SetFontSize(face, pixelSize);
    int left = 0;
    int right = 0;
    int below = 0;
    int above = 0;
    TTF_GlyphMetrics32(face, character, &left, &right, &below, &above, nullptr);
    // Null stands for a character with no width.
    const Owned<SDL_Surface> line(TTF_RenderGlyph32_Blended(face, character, {255, 255, 255, 255}));
    if (!line) {
        return {};
    }
    // The surface is a whole line tall, and grows to hold whatever sticks out of that.
    const int x = std::max(left, 0);
    const int y = std::max(TTF_FontAscent(face) - above, 0);
    Bitmap bitmap{left, -above, std::min(right - left, line->w - x),
                  std::min(above - below, line->h - y)};
    for (int row = 0; row < bitmap.height; ++row) {
        const Uint32* argb = static_cast<const Uint32*>(line->pixels) + (y + row) * line->pitch / 4;
        for (int column = 0; column < bitmap.width; ++column) {
            bitmap.pixels.emplace_back(255, 255, 255, argb[x + column] >> 24U);
        }
    }
    return bitmap;
}

}  // namespace platform
