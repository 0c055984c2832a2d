#pragma once

#include "messages.hpp"

namespace shooter {

// Blows its object apart when it is killed. A size of 1 suits a drone.
class Wreck : public Component, public Receiver<Killed> {
public:
    explicit Wreck(float size) : size_(size) {}

    void receive(const Killed& killed) override;

private:
    float size_;
};

// The points just won, which float up and vanish.
struct ScorePopup : GameObject {
    explicit ScorePopup(int points);
};

// Puts on a show for what happens in a fight. The game plays the same without it.
class Showman : public Component {
public:
    void start() override;
};

// The flame of an engine at this point of an object, which blows in this direction.
ParticleOptions jet(Vector2 nozzle, float direction, Color color);

}  // namespace shooter
