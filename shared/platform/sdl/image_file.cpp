#include "platform/image_file.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <fstream>

#include "platform/files.hpp"
#include "platform/sdl/handles.hpp"

namespace platform {
namespace {

void checkSides(const std::filesystem::path& file, std::int64_t width, std::int64_t height) {
    if (std::min(width, height) < 1 || std::max(width, height) > Image::largestSide) {
        throw std::runtime_error(file.string() + ": the picture is " + std::to_string(width) + "x" +
                                 std::to_string(height) + ", and each side must be from 1 to " +
                                 std::to_string(Image::largestSide));
    }
}

// A small PNG can unpack to gigabytes, so the size in its header is checked first.
void checkPngHeader(const std::filesystem::path& file, SDL_RWops* stream) {
    constexpr Sint64 sizeOffset = 16;
    if (IMG_isPNG(stream) != 0 && SDL_RWsize(stream) >= sizeOffset + 8) {
        SDL_RWseek(stream, sizeOffset, RW_SEEK_SET);
        const Uint32 width = SDL_ReadBE32(stream);
        checkSides(file, width, SDL_ReadBE32(stream));
        SDL_RWseek(stream, 0, RW_SEEK_SET);
    }
}

Owned<SDL_Surface> decodePicture(const std::filesystem::path& file) {
    // Left to itself, SDL_image starts a decoder on first use, which two threads could both do.
    [[maybe_unused]] static const int decoders =
        IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_TIF | IMG_INIT_WEBP);
    constexpr std::size_t mostBytes = std::size_t{128} << 20U;
    const std::string bytes = readFile(file, mostBytes);
    if (bytes.empty()) {
        throw std::runtime_error(file.string() + ": the file is empty");
    }
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    checkPngHeader(file, stream.get());
    return own(IMG_Load_RW(stream.get(), 0), file.string() + ": cannot read the picture");
}

}  // namespace

Image loadImage(const std::filesystem::path& file) {
    freeSdlStateWhenThreadEnds();
    const Owned<SDL_Surface> decoded = decodePicture(file);
    checkSides(file, decoded->w, decoded->h);
    const Owned<SDL_Surface> surface =
        own(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_RGBA32, 0), file.string());
    // With four bytes to a pixel, rows have no padding.
    const auto* first = static_cast<const Color*>(surface->pixels);
    return {file.filename().string(), surface->w, surface->h,
            std::vector<Color>(first, first + surface->w * surface->h)};
}

void savePng(const Image& image, const std::filesystem::path& file) {
    const std::string failure = "cannot write " + file.string();
    std::vector<Color> pixels = image.data()->pixels;
    const Owned<SDL_Surface> surface =
        own(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), image.width(), image.height(), 32,
                                               image.width() * 4, SDL_PIXELFORMAT_RGBA32),
            failure);
    // SDL_image does not notice a full disk, so it encodes into memory, which is written here.
    std::string bytes(pixels.size() * 5 + 65536, '\0');
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> memory(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (IMG_SavePNG_RW(surface.get(), memory.get(), 0) != 0) {
        throw sdlError(failure);
    }
    std::ofstream out(file, std::ios::binary);
    if (!out.write(bytes.data(), SDL_RWtell(memory.get())).flush()) {
        throw std::system_error(errno, std::generic_category(), failure);
    }
}

}  // namespace platform
