#include "scenery.hpp"

#include <cmath>

namespace runner {
namespace {

// Keeps its object ahead of the fox, rising by `rise` over the whole trail.
class Escort : public Component {
public:
    Escort(Fox& fox, Vector2 offset, float rise) : fox_(fox), offset_(offset), rise_(rise) {}

    void lateUpdate() override {
        transform().position =
            offset_ + Vector2{fox_->transform().position.x, -rise_ * fox_->progress()};
    }

private:
    Ref<Fox> fox_;
    Vector2 offset_;
    float rise_;
};

// Keeps a row of equal pictures across the view. The less `nearness` it has, the slower it slides
// past, and the further off it seems: 0 is the sky, and 1 the ground.
class Parallax : public Component {
public:
    explicit Parallax(float nearness) : nearness_(nearness) {}

    void lateUpdate() override {
        const float left = scene().view().center.x - viewSize.x / 2;
        const float slid = left * nearness_;
        transform().position.x = left - (slid - viewSize.x * std::floor(slid / viewSize.x));
    }

private:
    float nearness_;
};

void addStrip(Scene& scene, const Image& image, float bottom, float nearness, int zOrder) {
    GameObject& strip = scene.instantiate({0, bottom});
    strip.layer = "background";
    strip.zOrder = zOrder;
    strip.addComponent<Parallax>(nearness);
    for (const float x : {0.0F, viewSize.x}) {
        GameObject& copy = scene.instantiate({x, 0});
        copy.setParent(&strip);
        copy.addComponent<Sprite>({.frame = {.image = image, .pivot = {0, 1}}});
    }
}

}  // namespace

void addScenery(Scene& scene, Fox& fox) {
    GameObject& camera = scene.instantiate();
    camera.addComponent<Camera>({.zoom = pixelSize});
    camera.addComponent<Escort>(fox, Vector2{72, groundDepth - viewSize.y / 2}, 0);
    camera.addComponent<CameraShake>({.largestOffset = 2});

    const Art& art = artOf(scene);
    addStrip(scene, art.sky, groundDepth, 0, 0);
    addStrip(scene, art.mountains, 0, 0.1F, 2);
    addStrip(scene, art.pines, 0, 0.4F, 3);
    addStrip(scene, art.ground, groundDepth, 1, 4);

    GameObject& sun = scene.instantiate();
    sun.layer = "background";
    sun.zOrder = 1;
    sun.addComponent<Sprite>({.frame = art.forest.frame("sun")});
    sun.addComponent<Escort>(fox, Vector2{130, -44}, 36);
}

}  // namespace runner
