#pragma once

#include <utility>

#include "engine/core/component.hpp"
#include "engine/sprites/sprite_frame.hpp"

namespace engine {

struct SpriteOptions {
    SpriteFrame frame{};
    Color tint{255, 255, 255};  // multiplies every pixel, alpha included; white changes nothing
    bool flipX = false;         // swaps left and right
    bool flipY = false;
};

// Shows a picture, with its pivot at the object's position.
class Sprite : public Component, public SpriteOptions {
public:
    using Options = SpriteOptions;
    explicit Sprite(Options options = {}) : Options(std::move(options)) {}

    // Draws the frame with the tint. A flip mirrors it about its pivot.
    void draw(Canvas& canvas) override;
};

}  // namespace engine
