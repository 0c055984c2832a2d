#include "formats/atlas.hpp"

#include "target.hpp"

void fuzz::read(std::string_view input) {
    try {
        const formats::Atlas atlas = formats::readAtlas(asFile(input));
        // The engine trusts these indexes.
        for (const formats::AtlasAnimation& animation : atlas.animations) {
            static_cast<void>(animation.frames.at(0));
            for (const std::size_t index : animation.frames) {
                static_cast<void>(atlas.frames.at(index));
            }
        }
    } catch (const formats::FormatError&) {
        // Refused.
    }
}
