#pragma once

#include <string>

#include "palette.hpp"

namespace turret {

// One stick drives, and the other aims. It asks only for actions, so it does not know or care
// whether they come from keys or a gamepad.
class TurretController : public Component {
public:
    static constexpr int fullArmor = 3;
    int armor = fullArmor;

    void start() override;
    void update() override;
    void onCollisionEnter(const Collision& collision) override;

private:
    Vector2 stick(const std::string& name) const;
    void aim();
    void fire();

    Ref<RigidBody> body_{};
    Vector2 lastMouse_{};
    bool aimsAtMouse_ = false;
    float wantedHeading_ = 0;
    float untilReloaded_ = 0;
};

struct Turret : GameObject {
    Turret();
};

}  // namespace turret
