#pragma once

#include "style.hpp"

namespace shooter {

// Tells the player how things stand, and how to play. It runs on top of the Play scene.
class Hud : public Scene {
public:
    void start() override;
};

}  // namespace shooter
