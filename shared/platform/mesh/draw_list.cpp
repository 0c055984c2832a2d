#include "platform/mesh/draw_list.hpp"

namespace platform {

void DrawList::reset(int width, int height, Color background) {
    width_ = width;
    height_ = height;
    background_ = background;
    batches_.clear();
    batches_.push_back({.clip = {0, 0, width, height}});
}

void DrawList::use(const std::shared_ptr<const Image::Data>& pixels, const PixelBox& clip,
                   bool isSmooth, std::uint32_t revision) {
    Batch& last = batches_.back();
    if (last.texture.pixels == pixels && last.clip == clip) {
        last.texture.revision = revision;
        return;
    }
    Batch next{.texture = {pixels, isSmooth, revision},
               .clip = clip,
               .firstVertex = last.firstVertex + last.vertexCount,
               .firstIndex = last.firstIndex + last.indexCount};
    if (last.indexCount == 0) {
        batches_.pop_back();
    }
    batches_.push_back(std::move(next));
}

Vertex* DrawList::addConvex(std::size_t cornerCount) {
    Batch& batch = batches_.back();
    const std::size_t vertex = batch.firstVertex + batch.vertexCount;
    const std::size_t index = batch.firstIndex + batch.indexCount;
    if (vertex + cornerCount > vertices_.size()) {
        vertices_.resize(2 * (vertex + cornerCount));
        indices_.resize(3 * vertices_.size());
    }
    const auto first = static_cast<int>(batch.vertexCount);
    int* triangle = &indices_[index];
    for (int corner = 2; corner < static_cast<int>(cornerCount); ++corner, triangle += 3) {
        triangle[0] = first;
        triangle[1] = first + corner - 1;
        triangle[2] = first + corner;
    }
    batch.vertexCount += cornerCount;
    batch.indexCount += 3 * (cornerCount - 2);
    return &vertices_[vertex];
}

void DrawList::addQuad(const std::array<Point, 4>& corners, Color color) {
    addQuad(corners, color, {});
}

void DrawList::addQuad(const std::array<Point, 4>& corners, Color color, Rectangle texels) {
    const auto [x, y, width, height] = texels;
    Vertex* vertices = addConvex(4);
    vertices[0] = {corners[0], color, {x, y}};
    vertices[1] = {corners[1], color, {x + width, y}};
    vertices[2] = {corners[2], color, {x + width, y + height}};
    vertices[3] = {corners[3], color, {x, y + height}};
}

std::span<const Vertex> DrawList::verticesOf(const Batch& batch) const {
    return std::span(vertices_).subspan(batch.firstVertex, batch.vertexCount);
}

std::span<const int> DrawList::indicesOf(const Batch& batch) const {
    return std::span(indices_).subspan(batch.firstIndex, batch.indexCount);
}

}  // namespace platform
