#include "engine/core/engine.hpp"

namespace engine {

Engine::Engine(platform::Host& host, const SceneFactory& firstScene)
    : context_{host}, scene_(firstScene()) {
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
    scene().finishFrame();
}

void Engine::draw(Canvas& canvas) {
    scene().drawObjects(canvas);
}

void Engine::measureScreen() {
    const platform::Size window = context_.host.windowSize();
    context_.screenSize = {window.width, window.height};
}

}  // namespace engine
