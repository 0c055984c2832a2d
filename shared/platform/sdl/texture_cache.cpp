#include "platform/sdl/texture_cache.hpp"

namespace platform {

SDL_Texture* TextureCache::find(const Texture& texture) {
    if (!texture.pixels) {
        return nullptr;
    }
    const Image::Data& image = *texture.pixels;
    Copy& copy = copies_[&image];
    const bool isNew = copy.original.expired();
    if (isNew) {
        copy.texture = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, image.width, image.height),
                           image.name + ": cannot make a texture");
        copy.original = texture.pixels;
        SDL_SetTextureBlendMode(copy.texture.get(), SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(copy.texture.get(),
                                texture.isSmooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    }
    if (isNew || copy.revision < texture.revision) {
        SDL_UpdateTexture(copy.texture.get(), nullptr, image.pixels.data(), image.width * 4);
        copy.revision = texture.revision;
    }
    return copy.texture.get();
}

void TextureCache::dropUnused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.original.expired(); });
}

}  // namespace platform
