#include "overlays.hpp"

#include <algorithm>
#include <cmath>

#include "formats/map_geometry.hpp"

namespace map_viewer {

using namespace engine;

namespace {

constexpr Color outlineColor{94, 240, 208};

// Overlays fade in after the first frame, so that a picture of that frame is just the map.
float overlayAlpha(const Time& time) {
    return std::min(static_cast<float>(time.frames - 1) / 15, 1.0F);
}

void drawOutline(Canvas& canvas, const formats::MapObject& object, Vector2 offset, float pixel) {
    std::vector<Vector2> points;
    for (const platform::Point point : formats::outlineOf(object)) {
        points.push_back(toVector(point) + offset);
    }
    canvas.beginPath();
    for (const Vector2 point : points) {
        canvas.lineTo(point.x, point.y);
    }
    if (object.shape != formats::MapObject::Shape::Polyline) {
        canvas.closePath();
    }
    canvas.stroke();

    const Vector2 anchor = toVector(object.position) + offset;
    fillCircle(canvas, anchor, 3 * pixel, outlineColor);
    drawLabel(canvas, object.name, anchor - Vector2{0, 12 * pixel}, 13 * pixel, outlineColor);
}

}  // namespace

void LayerSwitches::start() {
    for (const GameObject* layer : gameObject().children()) {
        const Ref<LayerView> view = views_.emplace_back(layer->getComponent<LayerView>());
        view->hasParallax = false;
        if (!view->enabled) {
            hidden_.push_back(view);
        }
    }
}

void LayerSwitches::update() {
    if (input().wasKeyPressed(Key::P)) {
        for (const Ref<LayerView>& view : views_) {
            view->hasParallax = !view->hasParallax;
        }
    }
    if (input().wasKeyPressed(Key::V)) {
        for (const Ref<LayerView>& view : hidden_) {
            view->enabled = !view->enabled;
        }
    }
}

void Outlines::update() {
    if (input().wasKeyPressed(Key::O)) {
        isOn_ = !isOn_;
    }
}

void Outlines::draw(Canvas& canvas) {
    const float pixel = 1 / scene().view().zoom;
    canvas.setAlpha(isOn_ ? overlayAlpha(time()) : 0);
    canvas.setStrokeColor(outlineColor);
    canvas.setLineWidth(1.5F * pixel);
    for (const formats::MapLayer& layer : map_.data().layers) {
        for (const formats::MapObject& object : layer.objects) {
            const bool hasPicture = object.shape == formats::MapObject::Shape::Tile ||
                                    object.shape == formats::MapObject::Shape::Text;
            if (layer.style.isVisible && !hasPicture) {
                drawOutline(canvas, object, toVector(layer.style.offset), pixel);
            }
        }
    }
}

void Caption::draw(Canvas& canvas) {
    const Vector2 size = screenSize();
    canvas.setAlpha(overlayAlpha(time()));
    canvas.setFillColor({29, 26, 51, 225});
    canvas.fillRect(0, size.y - 52, size.x, 52);
    drawLabel(canvas, status(), {size.x / 2, size.y - 37}, 15, {255, 241, 176});
    drawLabel(canvas,
              "Drag or arrows pan · Wheel or Q E zoom · F fit · H home · O outlines · P parallax · "
              "V hidden layers",
              {size.x / 2, size.y - 15}, 13, {216, 208, 240});
}

std::string Caption::status() const {
    const Vector2 mouse = scene().screenToWorld(input().mousePosition());
    const Vector2 cellSize{static_cast<float>(map_.data().cellWidth),
                           static_cast<float>(map_.data().cellHeight)};
    const CellRange cell = cellsTouching({mouse, mouse}, cellSize);
    return name_ + "     cell (" + std::to_string(cell.firstColumn) + ", " +
           std::to_string(cell.firstRow) + ")     zoom " +
           std::to_string(std::lround(scene().view().zoom * 100)) + "%";
}

}  // namespace map_viewer
