#include "platform/sdl/renderer.hpp"

#include <string_view>

#include "platform/mesh/rasterizer.hpp"

namespace platform {
namespace {

Renderer::Smoothing bestSmoothing(SDL_Renderer* renderer, bool isSmooth) {
    using Smoothing = Renderer::Smoothing;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if (std::string_view(info.name) == "software") {
        return Smoothing::Software;
    }
    int samples = 0;
    if (std::string_view(info.name).starts_with("opengl")) {
        SDL_GL_GetAttribute(SDL_GL_MULTISAMPLESAMPLES, &samples);
    }
    if (samples > 1) {
        return Smoothing::Multisampling;
    }
    return isSmooth && SDL_RenderTargetSupported(renderer) == SDL_TRUE ? Smoothing::Supersampling
                                                                       : Smoothing::None;
}

}  // namespace

Renderer::Renderer(SDL_Window* window, bool isSmooth, bool waitsForMonitor)
    : renderer_(own(SDL_CreateRenderer(window, -1, waitsForMonitor ? SDL_RENDERER_PRESENTVSYNC : 0),
                    "cannot draw in the window")),
      smoothing_(bestSmoothing(renderer_.get(), isSmooth)),
      textures_(renderer_.get()) {
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
}

int Renderer::widthInPixels() const {
    int width = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, nullptr);
    return width;
}

void Renderer::upload(const Image& image) {
    textures_.find({image.data()});
}

void Renderer::draw(const DrawList& list) {
    textures_.dropUnused();
    if (smoothing_ == Smoothing::Software) {
        const Image frame = rasterize(list, 4);
        copyToWindow(textures_.find({frame.data()}), list);
    } else if (smoothing_ == Smoothing::Supersampling) {
        drawSupersampled(list);
    } else {
        drawBatches(list);
    }
}

void Renderer::drawBatches(const DrawList& list) {
    const Color background = list.background();
    SDL_SetRenderDrawColor(renderer_.get(), background.red, background.green, background.blue, 255);
    SDL_RenderClear(renderer_.get());
    for (const DrawList::Batch& batch : list.batches()) {
        drawBatch(list, batch);
    }
    SDL_RenderSetClipRect(renderer_.get(), nullptr);
}

void Renderer::drawBatch(const DrawList& list, const DrawList::Batch& batch) {
    const auto [left, top, right, bottom] = batch.clip;
    // SDL would take an empty clip to mean no clip.
    if (batch.indexCount == 0 || right <= left || bottom <= top) {
        return;
    }
    const SDL_Rect clip{left, top, right - left, bottom - top};
    const bool isWhole = batch.clip == PixelBox{0, 0, list.width(), list.height()};
    SDL_RenderSetClipRect(renderer_.get(), isWhole ? nullptr : &clip);

    static_assert(sizeof(Vertex) == sizeof(SDL_Vertex) &&
                  offsetof(Vertex, color) == offsetof(SDL_Vertex, color));
    SDL_RenderGeometry(renderer_.get(), textures_.find(batch.texture),
                       reinterpret_cast<const SDL_Vertex*>(list.verticesOf(batch).data()),
                       static_cast<int>(batch.vertexCount), list.indicesOf(batch).data(),
                       static_cast<int>(batch.indexCount));
}

void Renderer::drawSupersampled(const DrawList& list) {
    const PixelBox box{0, 0, 2 * list.width(), 2 * list.height()};
    if (box != doubledBox_) {
        doubledBox_ = box;
        doubled_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                         SDL_TEXTUREACCESS_TARGET, box.right, box.bottom));
    }
    if (!doubled_) {
        // The window is more than half the size of the driver's largest texture.
        drawBatches(list);
        return;
    }
    SDL_SetRenderTarget(renderer_.get(), doubled_.get());
    SDL_RenderSetScale(renderer_.get(), 2, 2);
    drawBatches(list);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    SDL_SetTextureScaleMode(doubled_.get(), SDL_ScaleModeLinear);
    copyToWindow(doubled_.get(), list);
}

void Renderer::copyToWindow(SDL_Texture* texture, const DrawList& list) {
    const SDL_Rect target{0, 0, list.width(), list.height()};
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture, nullptr, &target);
}

Image Renderer::readPixels() const {
    SDL_Rect whole{};
    SDL_GetRendererOutputSize(renderer_.get(), &whole.w, &whole.h);
    std::vector<Color> pixels(static_cast<std::size_t>(whole.w) * whole.h);
    if (SDL_RenderReadPixels(renderer_.get(), &whole, SDL_PIXELFORMAT_RGBA32, pixels.data(),
                             whole.w * 4) != 0) {
        throw sdlError("cannot read the window's pixels");
    }
    for (Color& pixel : pixels) {
        pixel.alpha = 255;
    }
    return {"frame", whole.w, whole.h, std::move(pixels)};
}

void Renderer::present() {
    SDL_RenderPresent(renderer_.get());
}

void Renderer::forgetTextures() {
    textures_.clear();
    doubled_.reset();
    doubledBox_ = {};
}

}  // namespace platform
