#include "siege.hpp"

#include <string>

namespace turret {

void Siege::update() {
    if (input().wasActionPressed("restart")) {
        recallDrones();
        score_ = 0;
        turret_->armor = TurretController::fullArmor;
    }
    untilNextDrone_ -= time().deltaTime;
    if (isOver()) {
        recallDrones();
    } else if (untilNextDrone_ <= 0) {
        launchDrone();
        untilNextDrone_ = 1.1F - 0.025F * score_;
    }
}

void Siege::launchDrone() {
    // On an oval just inside the walls, and on the far side of it from the turret.
    const Vector2 center{400, 300};
    const float away = (center - turret_->transform().position).angle();
    const Vector2 place =
        center + Vector2::fromPolar(away + random().range(-2, 2)).scaled({365, 235});
    drones_.emplace_back(scene().instantiate<Drone>(place, turret_->gameObject(), gameObject()));
}

void Siege::recallDrones() {
    for (const Ref<GameObject>& drone : drones_) {
        if (drone) {
            drone->destroy();
        }
    }
    drones_.clear();
}

void Siege::draw(Canvas& canvas) {
    drawLabel(canvas, "Drones " + std::to_string(score_) + " of " + std::to_string(goal), {100, 22},
              20, palette::sun);
    drawLabel(canvas, "Armour " + std::to_string(turret_->armor), {725, 22}, 20, palette::sky);
    drawLabel(canvas,
              "WASD: drive     Arrows or mouse: aim     Space or click: fire     R: restart",
              {400, 580}, 16, palette::mist);
    if (isOver()) {
        drawLabel(canvas, score_ >= goal ? "You held out!" : "Overrun", {400, 90}, 48,
                  palette::paper);
    }
}

}  // namespace turret
