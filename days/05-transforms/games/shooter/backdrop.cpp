#include "backdrop.hpp"

namespace shooter {
namespace {

class Sky : public Component {
public:
    void draw(Canvas& canvas) override { canvas.clear(palette::space); }
};

// A planet whose far edge has just caught the sun.
class Planet : public Component {
public:
    void draw(Canvas& canvas) override {
        canvas.setAlpha(0.045F);
        for (const float haze : {70.0F, 44.0F, 24.0F, 10.0F}) {
            fillCircle(canvas, {}, radius + haze, palette::sky);
        }
        canvas.setAlpha(1);
        fillCircle(canvas, {}, radius, palette::stone);
        fillCircle(canvas, {4, 5}, radius, palette::dusk);
    }

private:
    static constexpr float radius = 420;
};

}  // namespace

void addBackdrop(Scene& scene) {
    scene.instantiate().addComponent<Sky>();
    scene.instantiate({690, 860}).addComponent<Planet>();
}

}  // namespace shooter
