#pragma once

#include "engine/daybreak.hpp"
#include "platform/headless_host.hpp"

namespace bench {

// Takes drawing as far as the platform's door, so that only the engine's share of it is timed.
class BlankCanvas : public platform::Canvas {
public:
    void begin() { beginFrame({1280, 720}); }

private:
    using Color = platform::Color;

    void paintClear(Color /*color*/) override {}
    void paintFill(const platform::Path& /*path*/, Color /*color*/) override {}
    void paintStroke(const platform::Path& /*path*/, Color /*color*/, float /*width*/) override {}
    void paintLine(std::string_view /*line*/, const platform::Affine& /*placement*/,
                   Color /*color*/) override {}
    float lineWidthInFontSizes(std::string_view line) override { return line.size() / 2.0F; }
    void paintImage(const platform::Image& /*image*/, platform::Rectangle /*source*/,
                    const Corners& /*corners*/, Color /*tint*/) override {}
};

// An engine with an empty scene and no window, at 60 frames a second.
class RunningEngine {
public:
    engine::Scene& scene() { return engine_.scene(); }
    engine::Context& context() { return engine_.context(); }

    void update() { engine_.update({.elapsedSeconds = engine::Time::fixedDeltaTime}); }
    void draw() {
        canvas_.begin();
        engine_.draw(canvas_);
    }

private:
    platform::HeadlessHost host_{{.size = {1280, 720}}};
    engine::Engine engine_{host_, engine::sceneFactory<engine::Scene>()};
    BlankCanvas canvas_{};
};

}  // namespace bench
