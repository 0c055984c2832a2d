#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "platform/image.hpp"

namespace platform {

struct Vertex {
    Point position{};  // in pixels
    Color color{};     // the same at all three corners of a triangle
    Point texel{};     // from 0 to 1 across the texture
};

// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const PixelBox&) const = default;
};

// What triangles are painted with. One without pixels stands for plain colour.
struct Texture {
    std::shared_ptr<const Image::Data> pixels{};
    bool isSmooth = false;       // blends neighbouring pixels, instead of taking the nearest
    std::uint32_t revision = 0;  // goes up when the pixels change
};

// One frame as triangles, in runs that can each be drawn by one call. It keeps its memory from
// frame to frame.
class DrawList {
public:
    struct Batch {
        Texture texture{};
        PixelBox clip{};
        std::size_t firstVertex = 0;
        std::size_t vertexCount = 0;
        std::size_t firstIndex = 0;
        std::size_t indexCount = 0;
    };

    // Forgets every triangle.
    void reset(int width, int height, Color background);

    // Applies to the shapes added from now on. A new batch starts only if something differs.
    void use(const std::shared_ptr<const Image::Data>& pixels, const PixelBox& clip,
             bool isSmooth = false, std::uint32_t revision = 0);

    // Adds a convex shape as a fan of triangles, and returns its corners to be filled in at once.
    Vertex* addConvex(std::size_t cornerCount);
    void addQuad(const std::array<Point, 4>& corners, Color color);
    // `texels` is the part of the texture to show, from 0 to 1.
    void addQuad(const std::array<Point, 4>& corners, Color color, Rectangle texels);

    int width() const { return width_; }
    int height() const { return height_; }
    Color background() const { return background_; }
    std::span<const Batch> batches() const { return batches_; }
    std::span<const Vertex> verticesOf(const Batch& batch) const;
    // Three to a triangle, counted from the batch's first vertex.
    std::span<const int> indicesOf(const Batch& batch) const;

private:
    int width_ = 0;
    int height_ = 0;
    Color background_{};
    std::vector<Batch> batches_{};
    // These two only ever grow; the last batch says how much of them is in use.
    std::vector<Vertex> vertices_{};
    std::vector<int> indices_{};
};

}  // namespace platform
