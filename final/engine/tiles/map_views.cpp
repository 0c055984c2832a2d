#include "engine/tiles/map_views.hpp"

#include <array>

#include "engine/core/scene.hpp"
#include "engine/time/time.hpp"
#include "formats/map_geometry.hpp"

namespace engine {
namespace {

// The corners of the screen, in the object's own space.
std::array<Vector2, 4> cornersInView(const GameObject& object) {
    const View view = object.scene().view();
    const Matrix toOwn = (view.matrix() * object.worldMatrix()).inverse().value_or(Matrix{});
    return {toOwn.apply({0, 0}), toOwn.apply({view.size.x, 0}), toOwn.apply(view.size),
            toOwn.apply({0, view.size.y})};
}

void drawMapText(Canvas& canvas, const formats::MapText& text, platform::Size box) {
    canvas.setFontSize(text.size);
    canvas.setFillColor(text.color);
    canvas.setTextAlign(static_cast<TextAlign>(text.alignment.x * 2));
    canvas.setTextBaseline(TextBaseline::Top);
    const float spare = box.height - canvas.measureText(text.text).height;
    canvas.fillText(text.text, (text.alignment.x - 0.5F) * box.width,
                    text.alignment.y * spare - box.height / 2);
}

void drawMapObject(Canvas& canvas, const MapAsset& map, const formats::LayerStyle& style,
                   const formats::MapObject& object, double seconds) {
    canvas.setAlpha(object.isVisible ? style.opacity * object.opacity : 0);
    if (object.shape == formats::MapObject::Shape::Tile) {
        const formats::Tile tile = map.tileAt(object.gid, seconds);
        map.drawTile(canvas, tile, object.gid, formats::boxOfTileObject(object, tile), style.tint);
    } else if (object.shape == formats::MapObject::Shape::Text) {
        drawMapText(canvas, object.text, object.size);
    }
}

}  // namespace

void LayerView::draw(Canvas& canvas) {
    std::array<Vector2, 4> corners = cornersInView(gameObject());
    if (hasParallax) {
        // A distant layer seems to scroll slowly because it follows the camera part of the way.
        const Vector2 travel = (corners[0] + corners[2]) / 2 + toVector(layer_.style.offset) -
                               toVector(map_.data().parallaxOrigin);
        const Vector2 shift = travel - travel.scaled(toVector(layer_.style.parallax));
        canvas.translate(shift.x, shift.y);
        for (Vector2& corner : corners) {
            corner -= shift;
        }
    }
    canvas.setAlpha(layer_.style.opacity);
    if (!layer_.cells.empty()) {
        drawCells(canvas, map_.cellsNear(corners));
    } else if (!layer_.image.file.empty()) {
        drawPicture(canvas, boundsOf(corners));
    }
    // Slow for many thousands, since each is visited. What there is much of belongs in cells.
    for (const formats::MapObject* object : scenery) {
        canvas.save();
        Transform{centerOfObject(*object), object->rotation}.applyToCanvas(canvas);
        drawMapObject(canvas, map_, layer_.style, *object, time().time);
        canvas.restore();
    }
}

void LayerView::drawCells(Canvas& canvas, const CellRange& range) const {
    const double seconds = time().time;
    for (const formats::Cell& cell : formats::cellsIn(map_.data(), layer_, range)) {
        const formats::Tile tile = map_.tileAt(cell.gid, seconds);
        const Rectangle box = formats::boxOfCell(map_.data(), cell, tile);
        map_.drawTile(canvas, tile, cell.gid, box, layer_.style.tint);
    }
}

void LayerView::drawPicture(Canvas& canvas, const Bounds& seen) const {
    const Image& image = map_.imageOf(layer_.image);
    const Rectangle area{seen.min.x, seen.min.y, seen.size().x, seen.size().y};
    for (const Rectangle& box : formats::copiesOfPicture(layer_, image.bounds(), area)) {
        canvas.drawImage(image, image.bounds(), box, layer_.style.tint);
    }
}

void ObjectView::draw(Canvas& canvas) {
    if (layer_.style.isVisible) {
        drawMapObject(canvas, map_, layer_.style, object_, time().time);
    }
}

}  // namespace engine
