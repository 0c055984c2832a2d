#include "engine/debug/debug_overlay.hpp"

#include <iomanip>
#include <sstream>

#include "engine/graphics/shapes.hpp"

namespace engine {
namespace {

// Everything is put on the screen before it is drawn, so that lines stay thin at any zoom.
void strokeInWorld(Canvas& canvas, const GameObject& owner, const Matrix& view, Outline points,
                   Color color) {
    if (drawLayerOf(owner) != "ui") {
        points = shapes::transformed(std::move(points), view);
    }
    if (boundsOf(points).meets({.max = owner.scene().screenSize()})) {
        strokePolygon(canvas, points, {}, color);
    }
}

void outlineCollider(Canvas& canvas, const Collider& collider, const Matrix& view) {
    for (const Shape& shape : collider.shapes()) {
        const Outline corners = shape.isCircle()
                                    ? shapes::transformed(shapes::regularPolygon(24, shape.radius),
                                                          {.origin = shape.points[0]})
                                    : shape.points;
        strokeInWorld(canvas, collider.gameObject(), view, corners,
                      collider.isTrigger ? "yellow" : "lime");
    }
}

// Returns how many pairs touch.
std::size_t outlineScene(Canvas& canvas, Scene& scene) {
    const Matrix view = scene.view().matrix();
    for (const auto* colliders : {&scene.physics().movable(), &scene.physics().statics()}) {
        for (const Collider* collider : *colliders) {
            if (collider->isRunning()) {
                outlineCollider(canvas, *collider, view);
            }
        }
    }
    for (std::size_t index = 0; index < scene.objectCount(); ++index) {
        const GameObject& child = scene.objectAt(index);
        if (child.parent() != nullptr && child.isActive()) {
            strokeInWorld(canvas, child, view,
                          {child.worldPosition(), child.parent()->worldPosition()}, "cyan");
        }
    }
    std::size_t touches = 0;
    scene.physics().touches().forEach([&](const Pair& pair, Vector2 normal) {
        const Bounds& a = pair.first->reach;
        const Bounds& b = pair.second->reach;
        const Vector2 middle{(std::max(a.min.x, b.min.x) + std::min(a.max.x, b.max.x)) / 2,
                             (std::max(a.min.y, b.min.y) + std::min(a.max.y, b.max.y)) / 2};
        strokeInWorld(canvas, pair.first->gameObject(), view,
                      {middle - normal * 6, middle + normal * 6}, "red");
        ++touches;
    });
    return touches;
}

}  // namespace

void DebugOverlay::draw(Canvas& canvas, std::span<Scene* const> scenes) const {
    std::size_t objects = 0;
    std::size_t touches = 0;
    canvas.save();
    for (Scene* scene : scenes) {
        objects += scene->objectCount();
        touches += outlineScene(canvas, *scene);
    }
    std::ostringstream text;
    text << std::fixed << std::setprecision(2) << "frame "
         << physics.milliseconds() + update.milliseconds() + drawing.milliseconds()
         << " ms\n  physics " << physics.milliseconds() << "\n  update " << update.milliseconds()
         << "\n  draw " << drawing.milliseconds() << "\nobjects " << objects << "\ntouching "
         << touches;
    canvas.setFillColor({0, 0, 0, 210});
    canvas.fillRect(8, 48, 160, 122);
    canvas.setFillColor("white");
    canvas.setFontSize(14);
    canvas.setTextAlign(TextAlign::Left);
    canvas.setTextBaseline(TextBaseline::Top);
    canvas.fillText(text.str(), 16, 56);
    canvas.restore();
}

}  // namespace engine
