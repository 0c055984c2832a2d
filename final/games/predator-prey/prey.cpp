#include "prey.hpp"

#include <vector>

#include "shot.hpp"

namespace predator_prey {
namespace {

constexpr Color calmView{95, 224, 183, 36};
constexpr Color alarmedView{255, 200, 87, 64};

}  // namespace

void PreyMind::start() {
    machine_ = gameObject().getComponent<StateMachine>();
    eyes_ = gameObject().getComponent<FieldOfView>();
    predator_ = scene().find("Predator");

    const auto keepWatch = [this] {
        if (seesPredator()) {
            machine_->change("defend");
        }
    };
    machine_->add("patrol", {.update = keepWatch});
    machine_->add("defend", {.enter = [this] { eyes_->color = alarmedView; },
                             .update = [this] { defend(); },
                             .exit = [this] { eyes_->color = calmView; }});
    machine_->change("patrol");
}

void PreyMind::defend() {
    if (!seesPredator()) {
        machine_->change("patrol");
    } else if (time().time >= nextShotTime_) {
        nextShotTime_ = time().time + 0.3;
        const Vector2 aim = (predator_->worldPosition() - transform().position).normalized();
        scene().instantiate<Shot>(transform().position, *predator_, aim * 380);
        predator_->sendMessage(ShotAt{});
    }
}

Prey::Prey() : GameObject("Prey") {
    addComponent<Boid>({.maxSpeed = 150});
    addComponent<FollowPath>(std::vector(patrolRoute.begin(), patrolRoute.end()));
    addComponent<FieldOfView>({.range = 250, .angle = degreesToRadians(110), .color = calmView});
    addComponent<Polygon>(
        {.points = {{18, 0}, {0, 13}, {-14, 9}, {-14, -9}, {0, -13}}, .fill = palette::mint});
    addComponent<PreyMind>();
    addComponent<StateMachine>();
}

}  // namespace predator_prey
