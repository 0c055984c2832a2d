#include <memory>

#include "view.hpp"

namespace bouncing_triangle {

class BouncingTriangle : public GameLoop {
public:
    explicit BouncingTriangle(platform::Host& host) : host_(host) {}

    void update(const Frame& frame) override {
        const platform::Size window = host_.windowSize();
        model_.advance(frame.elapsedSeconds, {window.width, window.height});
    }

    void draw(Canvas& canvas) override { drawModel(canvas, model_); }

private:
    platform::Host& host_;
    Model model_{};
};

platform::GameInfo describe() {
    return {
        .title = "Bouncing triangle",
        .summary = "The game loop: update the model, then draw it",
        .create = [](platform::Host& host) { return std::make_unique<BouncingTriangle>(host); }};
}

}  // namespace bouncing_triangle
