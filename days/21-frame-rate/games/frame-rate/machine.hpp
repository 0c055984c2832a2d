#pragma once

#include <memory>
#include <string>

#include "throw.hpp"

namespace frame_rate {

// A pretend computer: a whole second engine, which is given frames at a rate of its own.
class Machine : public Component {
public:
    Machine(int framesPerSecond, bool interpolates)
        : framesPerSecond_(framesPerSecond), interpolates_(interpolates) {}

    void start() override {
        engine_ = std::make_unique<Engine>(context().host, sceneFactory<Throw>(interpolates_),
                                           GameProperties{.background = palette::dusk});
    }

    void update() override {
        const float frameSeconds = 1.0F / framesPerSecond_;
        for (owed_ += time().deltaTime; owed_ >= frameSeconds; owed_ -= frameSeconds) {
            engine_->update({.elapsedSeconds = frameSeconds});
        }
    }

    void draw(Canvas& canvas) override {
        canvas.clipRect(0, 0, panelSize.x, panelSize.y);
        engine_->draw(canvas);
        drawLabel(canvas, std::to_string(framesPerSecond_) + " fps", {44, 20}, 18, palette::paper);
    }

private:
    int framesPerSecond_;
    bool interpolates_;
    std::unique_ptr<Engine> engine_{};
    float owed_ = 0;  // seconds that it has not yet lived through
};

}  // namespace frame_rate
