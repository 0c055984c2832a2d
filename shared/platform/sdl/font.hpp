#pragma once

#include <SDL_ttf.h>

#include <filesystem>
#include <memory>
#include <unordered_map>
#include <vector>

#include "platform/color.hpp"

namespace platform {

// A TrueType font. Its measurements are in font sizes, so text is laid out alike at every size.
class Font {
public:
    // How much of each pixel a character covers, as the alpha of white.
    struct Bitmap {
        int left = 0;  // from the pen
        int top = 0;   // from the baseline, so usually negative
        int width = 0;
        int height = 0;
        std::vector<Color> pixels{};
    };

    // Throws std::runtime_error, naming the file.
    explicit Font(const std::filesystem::path& file);

    // How far the pen moves from `character` to `next`, which is 0 at the end of the text.
    float advance(char32_t character, char32_t next);

    Bitmap render(char32_t character, int pixelSize);

private:
    struct Closer {
        void operator()(TTF_Font* font) const;
    };
    using Face = std::unique_ptr<TTF_Font, Closer>;

    static Face open(const std::filesystem::path& file);
    float measure(char32_t character, char32_t next) const;

    Face measuring_;
    Face rendering_;
    std::vector<float> asciiAdvances_;  // by pair; negative until measured
    std::unordered_map<std::uint64_t, float> otherAdvances_{};
};

}  // namespace platform
