#include "predator.hpp"

#include <utility>

namespace predator_prey {

State PredatorMind::steerBy(SteeringBehavior& behavior, std::function<void()> update) {
    behavior.enabled = false;
    return {.enter = [&behavior] { behavior.enabled = true; },
            .update = std::move(update),
            .exit = [&behavior] { behavior.enabled = false; }};
}

void PredatorMind::start() {
    GameObject& self = gameObject();
    machine_ = self.getComponent<StateMachine>();
    prey_ = scene().find("Prey")->getComponent<Boid>();

    auto& flee = self.addComponent<Flee>(prey_->gameObject());
    flee.panicDistance = 400;
    const auto bite = [this] { biteIfClose(); };
    const auto calmDown = [this] {
        if (machine_->secondsInState() > 1) {
            machine_->change(isPlayers_ ? "player" : "hunt");
        }
    };
    machine_->add("hunt", steerBy(self.addComponent<Pursue>(*prey_), bite));
    machine_->add("player", steerBy(self.addComponent<PlayerSteering>(), bite));
    machine_->add("flee", steerBy(flee, calmDown));
    machine_->change("hunt");
}

void PredatorMind::update() {
    if (input().wasKeyPressed(Key::Space)) {
        isPlayers_ = !isPlayers_;
        if (machine_->current() != "flee") {
            machine_->change(isPlayers_ ? "player" : "hunt");
        }
    }
}

void PredatorMind::receive(const ShotAt& /*shot*/) {
    if (!isPlayers_) {
        machine_->change("flee");
    }
}

void PredatorMind::biteIfClose() {
    if ((prey_->position() - transform().position).magnitude() < 28) {
        ++bites;
        machine_->change("flee");
    }
}

Predator::Predator() : GameObject("Predator") {
    addComponent<Boid>({.maxSpeed = 210, .banking = 1});
    addComponent<Polygon>(
        {.points = {{24, 0}, {-16, 18}, {-7, 0}, {-16, -18}}, .fill = palette::coral});
    addComponent<PredatorMind>();
    addComponent<StateMachine>();
}

}  // namespace predator_prey
