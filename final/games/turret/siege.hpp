#pragma once

#include <vector>

#include "drone.hpp"
#include "turret.hpp"

namespace turret {

// The rules: it sends in drones until enough are down, or the turret is.
class Siege : public Component, public Receiver<Downed> {
public:
    explicit Siege(Turret& turret) : turret_(turret.getComponent<TurretController>()) {}

    void start() override { input().bind("restart", {Key::R, GamepadButton::Start}); }
    void update() override;
    void draw(Canvas& canvas) override;
    void receive(const Downed& /*downed*/) override { ++score_; }

private:
    static constexpr int goal = 25;

    bool isOver() const { return score_ >= goal || turret_->armor == 0; }
    void launchDrone();
    void recallDrones();

    Ref<TurretController> turret_;
    std::vector<Ref<GameObject>> drones_{};
    int score_ = 0;
    float untilNextDrone_ = 0;
};

}  // namespace turret
