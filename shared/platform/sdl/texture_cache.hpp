#pragma once

#include <unordered_map>

#include "platform/mesh/draw_list.hpp"
#include "platform/sdl/handles.hpp"

namespace platform {

// The graphics card's copies of images. Each lasts as long as its image does.
class TextureCache {
public:
    // The renderer must outlive the cache.
    explicit TextureCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    // Uploads the pixels if they are new or have changed. Null for plain colour.
    SDL_Texture* find(const Texture& texture);

    void dropUnused();
    void clear() { copies_.clear(); }
    std::size_t size() const { return copies_.size(); }

private:
    struct Copy {
        std::weak_ptr<const Image::Data> original{};
        std::uint32_t revision = 0;
        Owned<SDL_Texture> texture{};
    };

    SDL_Renderer* renderer_;
    std::unordered_map<const Image::Data*, Copy> copies_{};
};

}  // namespace platform
