#pragma once

#include <string>

#include "palette.hpp"

namespace frame_rate {

// A bullet's life: it ends on the wall, or far past it.
class Bullet : public Component {
public:
    explicit Bullet(int& hits) : hits_(hits) {}

    void onCollisionEnter(const Collision& /*collision*/) override {
        ++hits_;
        gameObject().destroy();
    }

    void update() override {
        if (transform().position.x > 900) {
            gameObject().destroy();
        }
    }

private:
    int& hits_;  // the gun's, which lasts as long as the scene
};

// Fires bullets that cross 50 pixels in a step, at a wall that is 2 pixels thick.
class Gun : public Component {
public:
    explicit Gun(bool sweeps) : sweeps_(sweeps), color_(sweeps ? palette::mint : palette::coral) {}

    void update() override {
        untilNextShot_ -= time().deltaTime;
        if (untilNextShot_ <= 0) {
            untilNextShot_ = 0.23F;
            fire();
        }
    }

    void draw(Canvas& canvas) override {
        fillPolygon(canvas, shapes::rectangle(36, 12), {}, color_);
        const std::string kind = sweeps_ ? "Swept" : "Not swept";
        drawLabel(canvas,
                  kind + ": " + std::to_string(hits_) + " hits in " + std::to_string(shots_),
                  {-130, 0}, 15, color_);
    }

private:
    void fire() {
        ++shots_;
        GameObject& bullet =
            scene().instantiate(transform().position + Vector2{random().range(0, 50), 0});
        bullet.addComponent<Polygon>({.points = {{-40, 0}, {2, -2}, {2, 2}}, .fill = color_});
        bullet.addComponent<Collider>({.radius = 2});
        bullet.addComponent<RigidBody>({.velocity = {3000, 0}, .isSwept = sweeps_});
        bullet.addComponent<Bullet>(hits_);
    }

    bool sweeps_;
    Color color_;
    int shots_ = 0;
    int hits_ = 0;
    float untilNextShot_ = 0;
};

}  // namespace frame_rate
