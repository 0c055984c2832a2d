#pragma once

#include <array>

#include "palette.hpp"

namespace predator_prey {

inline constexpr std::array<Vector2, 6> patrolRoute{
    {{140, 460}, {150, 170}, {400, 250}, {660, 160}, {670, 470}, {400, 400}}};

// Patrols, and shoots at the predator for as long as it can see it.
class PreyMind : public Component {
public:
    void start() override;

private:
    bool seesPredator() const { return eyes_->canSee(predator_->worldPosition()); }
    void defend();

    Ref<StateMachine> machine_{};
    Ref<FieldOfView> eyes_{};
    Ref<GameObject> predator_{};
    double nextShotTime_ = 0;
};

struct Prey : GameObject {
    Prey();
};

}  // namespace predator_prey
