#pragma once

#include <optional>

#include "engine/core/component.hpp"
#include "engine/graphics/view.hpp"

namespace engine {

struct CameraOptions {
    float zoom = 1;
    std::optional<Color> background{};  // in place of the game's
};

// Shows the world from where its object is, and turned as its object is.
class Camera : public Component, public CameraOptions {
public:
    Vector2 offset{};  // moves the view and not the object, for shaking

    using Options = CameraOptions;
    explicit Camera(Options options = {}) : Options(options) {}

    void start() override;
    View view() const;
};

}  // namespace engine
