#include "platform/sdl/mesh_canvas.hpp"

#include <algorithm>
#include <cmath>

#include "platform/mesh/image_quad.hpp"
#include "platform/sdl/folders.hpp"
#include "platform/text.hpp"

namespace platform {
namespace {

int wholePixels(float units, float scale) {
    return static_cast<int>(std::lround(units * scale));
}

// The next character of a line, or 0 at its end. A tab or other control character is a space.
char32_t takePrintable(std::string_view& line) {
    return line.empty() ? 0 : std::max(takeCharacter(line), U' ');
}

}  // namespace

MeshCanvas::MeshCanvas() : font_(bundledFont()) {
    begin({});
}

void MeshCanvas::begin(Size size, float pixelsPerUnit) {
    beginFrame(size);
    scale_ = pixelsPerUnit;
    convertedClip_ = {};
    pixelClip_ = {};
    uploads_.clear();
    list_.reset(std::max(wholePixels(size.width, scale_), 1),
                std::max(wholePixels(size.height, scale_), 1), {0, 0, 0});
}

void MeshCanvas::upload(const Image& image) {
    if (image) {
        uploads_.push_back(image);
    }
}

void MeshCanvas::paintClear(Color color) {
    const PixelBox whole{0, 0, list_.width(), list_.height()};
    if (color.alpha == 255 && pixelClip() == whole) {
        list_.reset(whole.right, whole.bottom, color);
        return;
    }
    const auto width = static_cast<float>(whole.right);
    const auto height = static_cast<float>(whole.bottom);
    list_.use(nullptr, pixelClip());
    list_.addQuad({{{0, 0}, {width, 0}, {width, height}, {0, height}}}, color);
}

void MeshCanvas::paintFill(const Path& path, Color color) {
    if (isVisible(path.points())) {
        list_.use(nullptr, pixelClip());
        filler_.fill(path, scale_, color, list_);
    }
}

void MeshCanvas::paintStroke(const Path& path, Color color, float width) {
    constexpr float longestPointInWidths = 5;
    // A line thinner than a pixel would break up into dots, so it is made fainter instead.
    const float drawnWidth = std::max(width, 1 / scale_);
    color.alpha = static_cast<std::uint8_t>(std::lround(width / drawnWidth * color.alpha));
    if (isVisible(path.points(), drawnWidth * longestPointInWidths)) {
        list_.use(nullptr, pixelClip());
        stroker_.stroke(path, scale_, drawnWidth, color, list_);
    }
}

void MeshCanvas::paintImage(const Image& image, Rectangle source, const Corners& corners,
                            Color tint) {
    if (isVisible(corners)) {
        list_.use(image.data(), pixelClip());
        addImageQuad(list_, *image.data(), source, inPixels(corners), tint);
    }
}

void MeshCanvas::paintSquares(std::span<const Square> squares, const Affine& toWindow) {
    list_.use(nullptr, pixelClip());
    for (const Square& square : squares) {
        const float half = square.side / 2;
        const Corners corners = toWindow.cornersOf(
            {square.center.x - half, square.center.y - half, square.side, square.side});
        const Color color = faded(square.color);
        if (color.alpha > 0 && isFinite(corners[0]) && isFinite(corners[2]) && isVisible(corners)) {
            list_.addQuad(inPixels(corners), color);
        }
    }
}

void MeshCanvas::paintLine(std::string_view line, const Affine& placement, Color color) {
    Affine pen = placement * Affine{.f = ascent};
    if (pen.b == 0 && pen.c == 0) {
        // Level text is sharpest with its baseline between two rows of pixels.
        pen.f = std::round(pen.f * scale_) / scale_;
    }
    const float fontSize = std::max(pen.scaleX(), pen.scaleY());
    const int renderedSize = GlyphCache::renderedSize(fontSize * scale_);
    for (char32_t character = takePrintable(line); character != 0;) {
        const Point origin{pen.e, pen.f};
        if (isVisible({&origin, 1}, 2 * fontSize)) {
            paintGlyph(glyphs_.find(character, renderedSize), pen, color);
        }
        const char32_t next = takePrintable(line);
        const float advance = font_.advance(character, next);
        pen.e += pen.a * advance;
        pen.f += pen.b * advance;
        character = next;
    }
}

void MeshCanvas::paintGlyph(const GlyphCache::Glyph& glyph, const Affine& pen, Color color) {
    if (const Texture* page = glyph.page) {
        list_.use(page->pixels, pixelClip(), page->isSmooth, page->revision);
        list_.addQuad(inPixels(pen.cornersOf(glyph.box)), color, glyph.texels);
    }
}

float MeshCanvas::lineWidthInFontSizes(std::string_view line) {
    float width = 0;
    for (char32_t character = takePrintable(line); character != 0;) {
        const char32_t next = takePrintable(line);
        width += font_.advance(character, next);
        character = next;
    }
    return width;
}

// Whether the box around the points, widened by the margin, reaches into the clip.
bool MeshCanvas::isVisible(std::span<const Point> points, float margin) const {
    Point min = points.front();
    Point max = min;
    for (const Point point : points) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }
    return max.x + margin > clip().min.x && min.x - margin < clip().max.x &&
           max.y + margin > clip().min.y && min.y - margin < clip().max.y;
}

Canvas::Corners MeshCanvas::inPixels(Corners corners) const {
    for (Point& corner : corners) {
        corner = {corner.x * scale_, corner.y * scale_};
    }
    return corners;
}

const PixelBox& MeshCanvas::pixelClip() {
    if (convertedClip_ != clip()) {
        convertedClip_ = clip();
        pixelClip_ = {wholePixels(clip().min.x, scale_), wholePixels(clip().min.y, scale_),
                      wholePixels(clip().max.x, scale_), wholePixels(clip().max.y, scale_)};
    }
    return pixelClip_;
}

}  // namespace platform
