#include "platform/mesh/sampling.hpp"

namespace platform {
namespace {

// From 0 to `most`, even if the position is not a number.
float keptWithin(float position, int most) {
    const auto limit = static_cast<float>(most);
    return position > 0 ? (position < limit ? position : limit) : 0;
}

// `share` is how much of `to`, out of 255.
std::uint8_t mixedChannel(int from, int to, int share) {
    return static_cast<std::uint8_t>((from * (255 - share) + to * share + 127) / 255);
}

Color mixedColor(Color from, Color to, float fraction) {
    const auto share = static_cast<int>(fraction * 255);
    return {mixedChannel(from.red, to.red, share), mixedChannel(from.green, to.green, share),
            mixedChannel(from.blue, to.blue, share), mixedChannel(from.alpha, to.alpha, share)};
}

}  // namespace

Color colorAt(const Texture& texture, Point texel) {
    const Image::Data& image = *texture.pixels;
    // Blending is between the centres of pixels.
    const float shift = texture.isSmooth ? 0.5F : 0;
    const float x = keptWithin(texel.x * static_cast<float>(image.width) - shift, image.width - 1);
    const float y =
        keptWithin(texel.y * static_cast<float>(image.height) - shift, image.height - 1);
    const auto column = static_cast<int>(x);
    const auto row = static_cast<int>(y);
    const Color* upper = image.pixels.data() + row * image.width + column;
    if (!texture.isSmooth) {
        return *upper;
    }
    const Color* lower = row + 1 < image.height ? upper + image.width : upper;
    const int next = column + 1 < image.width ? 1 : 0;
    const float across = x - static_cast<float>(column);
    return mixedColor(mixedColor(upper[0], upper[next], across),
                      mixedColor(lower[0], lower[next], across), y - static_cast<float>(row));
}

Color tinted(Color color, Color tint) {
    if ((tint.red & tint.green & tint.blue & tint.alpha) == 255) {
        return color;
    }
    return {mixedChannel(0, color.red, tint.red), mixedChannel(0, color.green, tint.green),
            mixedChannel(0, color.blue, tint.blue), mixedChannel(0, color.alpha, tint.alpha)};
}

void blendOnto(Color& pixel, Color color) {
    if (color.alpha == 255) {
        pixel = color;
    } else if (color.alpha > 0) {
        pixel.red = mixedChannel(pixel.red, color.red, color.alpha);
        pixel.green = mixedChannel(pixel.green, color.green, color.alpha);
        pixel.blue = mixedChannel(pixel.blue, color.blue, color.alpha);
    }
}

}  // namespace platform
