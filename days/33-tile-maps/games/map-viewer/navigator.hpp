#pragma once

#include "engine/daybreak.hpp"

namespace map_viewer {

// Put beside a Camera, it pans and zooms by mouse and keyboard.
class Navigator : public engine::Component {
public:
    explicit Navigator(engine::Bounds map) : map_(map) {}

    void start() override;
    void update() override;

private:
    void pan();
    void zoom();
    // Changes the zoom, keeping what is at this point of the screen where it is.
    void zoomAbout(engine::Vector2 screenPoint, float wanted);

    engine::Bounds map_;
    engine::Ref<engine::Camera> camera_{};
    engine::Vector2 lastMouse_{};
};

}  // namespace map_viewer
