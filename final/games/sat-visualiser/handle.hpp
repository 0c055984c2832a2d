#pragma once

#include "palette.hpp"

namespace sat_visualiser {

// Lets the player slide and turn a shape.
class Handle : public Component {
public:
    void start() override { home_ = transform(); }

    void update() override {
        transform().position += input().keyDirection().normalized() * 120 * time().deltaTime;
        transform().rotation += input().keyAxis(Key::Q, Key::E) * 1.5F * time().deltaTime;
        if (input().isKeyDown(Key::R)) {
            transform() = home_;
        }
    }

private:
    Transform home_{};
};

}  // namespace sat_visualiser
