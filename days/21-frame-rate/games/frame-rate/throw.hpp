#pragma once

#include "palette.hpp"

namespace frame_rate {

inline constexpr Vector2 panelSize{385, 200};

// One ball thrown by the engine's fixed steps, and another by a step for each frame.
class Throw : public Scene {
public:
    explicit Throw(bool interpolates) : interpolates_(interpolates) {}

    void start() override;

private:
    bool interpolates_;
};

}  // namespace frame_rate
