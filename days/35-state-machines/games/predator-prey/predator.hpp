#pragma once

#include "shot.hpp"

namespace predator_prey {

// Closes in on the prey, and flees when it is shot at. Space hands it over to the player.
class PredatorMind : public Component, public Receiver<ShotAt>, public Receiver<Hit> {
public:
    int bites = 0;
    int wounds = 0;

    void start() override;
    void update() override;
    void receive(const ShotAt& /*shot*/) override;
    void receive(const Hit& /*hit*/) override { ++wounds; }

private:
    // A state in which one behaviour is switched on.
    static State steerBy(SteeringBehavior& behavior, std::function<void()> update);

    void biteIfClose();

    Ref<StateMachine> machine_{};
    Ref<Boid> prey_{};
    bool isPlayers_ = false;
};

struct Predator : GameObject {
    Predator();
};

}  // namespace predator_prey
