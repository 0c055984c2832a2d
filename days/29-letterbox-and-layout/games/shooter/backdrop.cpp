#include "backdrop.hpp"

#include "motion.hpp"
#include "screen_fit.hpp"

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

// Nearness is from 0 to 1. Near stars are larger and pass faster, which makes the sky look deep.
struct Star : GameObject {
    explicit Star(float nearness) : GameObject("Star") {
        const float depth = nearness * nearness;
        addComponent<Polygon>({.points = shapes::rectangle(1 + depth, 1.5F + 9 * depth * depth),
                               .fill = nearness > 0.5F ? palette::mist : palette::stone});
        addComponent<Drift>({.velocity = {0, 15 + 130 * depth}});
        addComponent<WrapAround>();
    }
};

}  // namespace

void addBackdrop(Scene& scene) {
    scene.instantiate().addComponent<Sky>();
    Random& random = scene.random();
    for (int count = 0; count < 80; ++count) {
        const Vector2 position{random.range(0, arena.x), random.range(-40, arena.y + 40)};
        scene.instantiate<Star>(position, random.value());
    }
    scene.instantiate({690, 860}).addComponent<Planet>();

    GameObject& camera = scene.instantiate(arena / 2);
    camera.addComponent<Camera>();
    camera.addComponent<CameraShake>();
    camera.addComponent<ScreenFit>();
    camera.layer = "foreground";
}

}  // namespace shooter
