#include <utility>
#include <vector>

#include "siege.hpp"

namespace turret {

class Floor : public Component {
public:
    void draw(Canvas& canvas) override {
        canvas.clear(palette::night);
        for (int ring = 1; ring <= 5; ++ring) {
            strokePolygon(canvas, shapes::regularPolygon(48, 90 * ring), {400, 300}, palette::dusk);
        }
    }
};

// The collider turns with the object. Without a RigidBody, nothing can push it off its axle.
class Spin : public Component {
public:
    explicit Spin(float radiansPerSecond) : speed_(radiansPerSecond) {}

    void fixedUpdate() override { transform().rotation += speed_ * Time::fixedDeltaTime; }

private:
    float speed_;
};

class Arena : public Scene {
public:
    void start() override {
        instantiate().addComponent<Floor>();
        for (const float side : {-1.0F, 1.0F}) {
            addSolid({400, 300 + side * 300}, shapes::rectangle(800, 84), palette::dusk);
            addSolid({400 + side * 430, 300}, shapes::rectangle(84, 600), palette::dusk);
            addSolid({400 + side * 190, 300 + side * 90}, shapes::rectangle(140, 18),
                     palette::violet)
                .addComponent<Spin>(side * 1.2F);
            addSolid({400 + side * 150, 300 - side * 120}, shapes::star(3, 56, 16), palette::mint)
                .addComponent<Spin>(side * -1.8F);
        }
        auto& turret = instantiate<Turret>({400, 300});
        instantiate().addComponent<Siege>(turret);
    }

private:
    GameObject& addSolid(Vector2 position, std::vector<Vector2> points, Color color) {
        GameObject& solid = instantiate(position);
        solid.addComponent<Polygon>({.points = std::move(points), .fill = color});
        solid.addComponent<Collider>();
        return solid;
    }
};

platform::GameInfo describe() {
    return {.title = "Turret",
            .summary = "A twin-stick siege among spinning obstacles",
            .create = play<Arena>()};
}

}  // namespace turret
