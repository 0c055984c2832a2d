#include "turret.hpp"

#include "shot.hpp"

namespace turret {

void TurretController::start() {
    body_ = gameObject().getComponent<RigidBody>();
    input().bind("drive left", {Key::A, Stick{GamepadAxis::LeftX, -1}});
    input().bind("drive right", {Key::D, Stick{GamepadAxis::LeftX, 1}});
    input().bind("drive up", {Key::W, Stick{GamepadAxis::LeftY, -1}});
    input().bind("drive down", {Key::S, Stick{GamepadAxis::LeftY, 1}});
    input().bind("aim left", {Key::Left, Stick{GamepadAxis::RightX, -1}});
    input().bind("aim right", {Key::Right, Stick{GamepadAxis::RightX, 1}});
    input().bind("aim up", {Key::Up, Stick{GamepadAxis::RightY, -1}});
    input().bind("aim down", {Key::Down, Stick{GamepadAxis::RightY, 1}});
    input().bind("fire", {Key::Space, MouseButton::Left, Stick{GamepadAxis::RightTrigger, 1}});
}

Vector2 TurretController::stick(const std::string& name) const {
    const Vector2 push{input().actionAxis(name + " left", name + " right"),
                       input().actionAxis(name + " up", name + " down")};
    return push.magnitude() > 1 ? push.normalized() : push;
}

void TurretController::update() {
    body_->velocity = armor > 0 ? stick("drive") * 200 : Vector2{};
    untilReloaded_ -= time().deltaTime;
    if (armor > 0) {
        aim();
        fire();
    }
}

void TurretController::aim() {
    // Whichever was used last, the stick or the mouse, is in charge.
    aimsAtMouse_ = aimsAtMouse_ || input().mousePosition() != lastMouse_;
    lastMouse_ = input().mousePosition();
    if (stick("aim") != Vector2{}) {
        aimsAtMouse_ = false;
        wantedHeading_ = stick("aim").angle();
    } else if (aimsAtMouse_) {
        wantedHeading_ = (lastMouse_ - transform().position).angle();
    }
    const float largestTurn = degreesToRadians(360) * time().deltaTime;
    transform().rotation = turnTowards(transform().rotation, wantedHeading_, largestTurn);
}

void TurretController::fire() {
    if (input().isActionDown("fire") && untilReloaded_ <= 0) {
        untilReloaded_ = 0.14F;
        scene().instantiate<Shot>(transform().apply({40, 0}), transform().rotation);
    }
}

void TurretController::onCollisionEnter(const Collision& collision) {
    if (collision.other.name == "Drone" && armor > 0) {
        --armor;
        collision.other.destroy();
    }
}

Turret::Turret() : GameObject("Turret") {
    addComponent<Polygon>({.points = shapes::regularPolygon(8, 22), .fill = palette::sky});
    addComponent<Collider>({.radius = 20});
    addComponent<Polygon>({.points = {{0, -5}, {34, -4}, {34, 4}, {0, 5}}, .fill = palette::paper});
    addComponent<Circle>({.radius = 11, .fill = palette::paper});
    addComponent<RigidBody>();
    addComponent<TurretController>();
}

}  // namespace turret
