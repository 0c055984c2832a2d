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

}  // namespace shooter
