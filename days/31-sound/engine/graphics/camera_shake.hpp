#pragma once

#include "engine/core/component.hpp"

namespace engine {

struct CameraShakeOptions {
    float largestOffset = 16;  // along each axis, in world units
    float calmsIn = 0.6F;      // the seconds from full strength to rest
};

// Put beside a Camera, it jolts the view and leaves the camera's object where it is.
class CameraShake : public Component, public CameraShakeOptions {
public:
    using Options = CameraShakeOptions;
    explicit CameraShake(Options options = {}) : Options(options) {}

    // Jolts add up, to a strength of at most 1.
    void shake(float strength);

    void lateUpdate() override;

private:
    float strength_ = 0;
};

}  // namespace engine
