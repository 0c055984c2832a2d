#pragma once

#include "platform/canvas.hpp"
#include "platform/mesh/draw_list.hpp"
#include "platform/mesh/path_filler.hpp"
#include "platform/mesh/path_stroker.hpp"
#include "platform/sdl/glyph_cache.hpp"

namespace platform {

// The canvas that games really draw on. It turns a frame into a list of triangles, for a window to
// show or `rasterize` to paint, and leaves out what is off screen.
class MeshCanvas : public Canvas {
public:
    MeshCanvas();
    MeshCanvas(const MeshCanvas&) = delete;
    MeshCanvas& operator=(const MeshCanvas&) = delete;

    // Starts a black frame. `pixelsPerUnit` is above 1 on a high-DPI screen.
    void begin(Size size, float pixelsPerUnit = 1);

    const DrawList& drawList() const { return list_; }

    // The images that this frame asked to have on the graphics card.
    const std::vector<Image>& uploads() const { return uploads_; }
    void upload(const Image& image) override;

private:
    void paintClear(Color color) override;
    void paintFill(const Path& path, Color color) override;
    void paintStroke(const Path& path, Color color, float width) override;
    void paintLine(std::string_view line, const Affine& placement, Color color) override;
    float lineWidthInFontSizes(std::string_view line) override;
    void paintImage(const Image& image, Rectangle source, const Corners& corners,
                    Color tint) override;
    void paintSquares(std::span<const Square> squares, const Affine& toWindow) override;

    void paintGlyph(const GlyphCache::Glyph& glyph, const Affine& pen, Color color);
    bool isVisible(std::span<const Point> points, float margin = 0) const;
    Corners inPixels(Corners corners) const;
    const PixelBox& pixelClip();

    float scale_ = 1;
    Clip convertedClip_{};  // what `pixelClip_` was worked out from
    PixelBox pixelClip_{};
    DrawList list_{};
    std::vector<Image> uploads_{};
    PathFiller filler_{};
    PathStroker stroker_{};
    Font font_;
    GlyphCache glyphs_{font_};
};

}  // namespace platform
