#pragma once

#include "waves.hpp"

namespace shooter {

// Launches the ship, and launches another a moment after it is lost.
class Referee : public Component {
public:
    explicit Referee(Waves& waves) : waves_(waves) {}

    void start() override;
    void update() override;

    const Waves& waves() const { return *waves_; }
    int shields() const;

private:
    static constexpr float endingSeconds = 1.6F;

    Ref<Waves> waves_;
    Ref<GameObject> ship_{};
    float sinceEnd_ = 0;  // seconds
};

}  // namespace shooter
