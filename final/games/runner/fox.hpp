#pragma once

#include "art.hpp"

namespace runner {

// How far it is from the start to the den.
inline constexpr float trailLength = 4800;

// Runs by itself. The player only jumps and slides.
class Fox : public Component {
public:
    enum class Phase { Waiting, Running, Home, Beaten };
    static constexpr int mostHearts = 3;

    Phase phase() const { return phase_; }
    bool isOver() const { return phase_ == Phase::Home || phase_ == Phase::Beaten; }
    int hearts() const { return hearts_; }
    int coins() const { return coins_; }
    // From 0 at the start to 1 at the den.
    float progress() const;

    void start() override;
    void update() override;
    void onTriggerStay(const Collision& collision) override;

private:
    void steer();
    void setSliding(bool isSliding);
    void animate();
    void collect(GameObject& coin);
    void hurt();
    void finish(Phase outcome);

    Phase phase_ = Phase::Waiting;
    int hearts_ = mostHearts;
    int coins_ = 0;
    bool isSliding_ = false;
    float safeSeconds_ = 0;  // left after a hit
    Ref<RigidBody> body_{};
    Ref<Collider> collider_{};
    Ref<Sprite> sprite_{};
    Ref<Animator> animator_{};
};

}  // namespace runner
