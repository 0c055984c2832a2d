#include "engine/core/engine.hpp"

namespace engine {

Engine::Engine(platform::Host& host, const SceneFactory& firstScene, GameProperties properties)
    : context_{host, std::move(properties)}, scene_(firstScene()) {
    scene_->join(context_);
    measureScreen();
}

void Engine::update(const Frame& frame) {
    measureScreen();
    context_.input.read(frame.events);
    context_.time.advance(frame.elapsedSeconds);
    scene().beginFrame();
    for (int steps = context_.time.takeFixedSteps(); steps > 0; --steps) {
        scene().fixedStep();
    }
    scene().updateObjects();
    scene().lateUpdateObjects();
    scene().finishFrame();
}

void Engine::draw(Canvas& canvas) {
    const Ref<Camera> camera = scene().camera();
    const Color background = context_.properties.background;
    canvas.clear(camera ? camera->background.value_or(background) : background);
    scene().drawObjects(canvas);
}

void Engine::measureScreen() {
    const platform::Size window = context_.host.windowSize();
    context_.screenSize = {window.width, window.height};
}

}  // namespace engine
