#pragma once

#include "platform/mesh/draw_list.hpp"
#include "platform/sdl/texture_cache.hpp"

namespace platform {

// Puts draw lists into a window, on the main thread.
class Renderer {
public:
    // How edges are made smooth.
    enum class Smoothing {
        None,
        Multisampling,  // the graphics card does it
        Supersampling,  // drawn at double size, then shrunk
        Software,       // there is no graphics card, so `rasterize` draws the frame
    };

    // Takes the best smoothing that this window's driver has. The window must outlive it.
    Renderer(SDL_Window* window, bool isSmooth, bool waitsForMonitor);

    Smoothing smoothing() const { return smoothing_; }
    int widthInPixels() const;
    std::size_t textureCount() const { return textures_.size(); }

    void upload(const Image& image);
    void draw(const DrawList& list);
    // What `draw` drew. It is gone after `present`, and some drivers give it without its smoothing.
    Image readPixels() const;
    void present();

    // For when the driver has lost them. They are made again as they are needed.
    void forgetTextures();

private:
    void drawBatches(const DrawList& list);
    void drawBatch(const DrawList& list, const DrawList::Batch& batch);
    void drawSupersampled(const DrawList& list);
    void copyToWindow(SDL_Texture* texture, const DrawList& list);

    Owned<SDL_Renderer> renderer_;
    Smoothing smoothing_;
    TextureCache textures_;
    Owned<SDL_Texture> doubled_{};
    PixelBox doubledBox_{};
};

}  // namespace platform
