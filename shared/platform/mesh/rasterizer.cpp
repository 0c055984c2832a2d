#include "platform/mesh/rasterizer.hpp"

#include <algorithm>
#include <cmath>

#include "platform/affine.hpp"
#include "platform/mesh/sampling.hpp"

namespace platform {
namespace {

// In sixteenths of a pixel. No two share a row or a column, and the first four are well spread.
constexpr std::array<Point, 8> samplePlaces{
    {{5, 3}, {13, 5}, {11, 13}, {3, 11}, {7, 9}, {15, 15}, {9, 1}, {1, 7}}};

// The map from a place on screen to a place in the texture.
Affine texelMap(const Vertex& first, const Vertex& second, const Vertex& third) {
    const Point u{second.position.x - first.position.x, second.position.y - first.position.y};
    const Point v{third.position.x - first.position.x, third.position.y - first.position.y};
    const float area = u.x * v.y - u.y * v.x;
    const Affine toTexels{second.texel.x - first.texel.x,
                          second.texel.y - first.texel.y,
                          third.texel.x - first.texel.x,
                          third.texel.y - first.texel.y,
                          first.texel.x,
                          first.texel.y};
    return toTexels * Affine{v.y / area, -u.y / area, -v.x / area, u.x / area} *
           Affine{.e = -first.position.x, .f = -first.position.y};
}

// Always worked out from the upper end, so two triangles agree exactly on an edge that they share.
double edgeXAt(Point upper, Point lower, double y) {
    return upper.x + (y - upper.y) * (double{lower.x} - upper.x) / (double{lower.y} - upper.y);
}

// The first pixel at or after `position`, kept within the bounds even if it is not a number.
int pixelFrom(double position, int least, int most) {
    return position > least ? static_cast<int>(std::ceil(std::min<double>(position, most))) : least;
}

// The frame as seen at one place in each pixel.
class SamplePass {
public:
    SamplePass(const DrawList& list, Point place)
        : width_(list.width()),
          place_(place),
          pixels_(static_cast<std::size_t>(list.width()) * list.height(), list.background()) {
        for (const DrawList::Batch& batch : list.batches()) {
            const std::span<const Vertex> vertices = list.verticesOf(batch);
            const std::span<const int> indices = list.indicesOf(batch);
            for (std::size_t at = 0; at < indices.size(); at += 3) {
                paintTriangle(batch, vertices[indices[at]], vertices[indices[at + 1]],
                              vertices[indices[at + 2]]);
            }
        }
    }

    const std::vector<Color>& pixels() const { return pixels_; }

private:
    void paintTriangle(const DrawList::Batch& batch, Vertex top, Vertex middle, Vertex bottom) {
        const auto order = [](Vertex& upper, Vertex& lower) {
            if (upper.position.y > lower.position.y) {
                std::swap(upper, lower);
            }
        };
        order(top, middle);
        order(middle, bottom);
        order(top, middle);
        const PixelBox& clip = batch.clip;
        const Affine toTexel = batch.texture.pixels ? texelMap(top, middle, bottom) : Affine{};
        const int firstRow = pixelFrom(double{top.position.y} - place_.y, clip.top, clip.bottom);
        const int endRow = pixelFrom(double{bottom.position.y} - place_.y, clip.top, clip.bottom);
        for (int row = firstRow; row < endRow; ++row) {
            const double y = row + double{place_.y};
            const double one = edgeXAt(top.position, bottom.position, y);
            const double other = y < middle.position.y
                                     ? edgeXAt(top.position, middle.position, y)
                                     : edgeXAt(middle.position, bottom.position, y);
            paintRow(row, pixelFrom(std::min(one, other) - place_.x, clip.left, clip.right),
                     pixelFrom(std::max(one, other) - place_.x, clip.left, clip.right), top.color,
                     batch.texture, toTexel);
        }
    }

    void paintRow(int row, int from, int to, Color color, const Texture& texture,
                  const Affine& toTexel) {
        Color* pixels = pixels_.data() + row * width_;
        const bool isPlain = texture.pixels == nullptr;
        const float centerY = static_cast<float>(row) + 0.5F;
        for (int column = from; column < to; ++column) {
            if (isPlain) {
                blendOnto(pixels[column], color);
            } else {
                const Point texel = toTexel.apply({static_cast<float>(column) + 0.5F, centerY});
                blendOnto(pixels[column], tinted(colorAt(texture, texel), color));
            }
        }
    }

    int width_;
    Point place_;
    std::vector<Color> pixels_;
};

}  // namespace

Image rasterize(const DrawList& list, int samples) {
    struct Sum {
        std::uint16_t red = 0;
        std::uint16_t green = 0;
        std::uint16_t blue = 0;
    };
    std::vector<Sum> sums(static_cast<std::size_t>(list.width()) * list.height());
    for (const Point place : std::span(samplePlaces).first(samples)) {
        const SamplePass pass(list, {place.x / 16, place.y / 16});
        const Color* pixel = pass.pixels().data();
        for (Sum *sum = sums.data(), *end = sum + sums.size(); sum != end; ++sum, ++pixel) {
            sum->red += pixel->red;
            sum->green += pixel->green;
            sum->blue += pixel->blue;
        }
    }
    const auto mean = [samples](int sum) {
        return static_cast<std::uint8_t>((sum + samples / 2) / samples);
    };
    std::vector<Color> pixels;
    pixels.reserve(sums.size());
    for (const Sum& sum : sums) {
        pixels.emplace_back(mean(sum.red), mean(sum.green), mean(sum.blue));
    }
    return {"frame", list.width(), list.height(), std::move(pixels)};
}

}  // namespace platform
