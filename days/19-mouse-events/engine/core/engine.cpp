#include "engine/core/engine.hpp"

namespace engine {

Engine::Engine(platform::Host& host, const SceneFactory& firstScene, GameProperties properties)
    : context_{host, std::move(properties)} {
    context_.scenes.begin(firstScene);
    measureScreen();
}

void Engine::update(const Frame& frame) {
    context_.scenes.applyChanges();
    measureScreen();
    context_.input.read(frame.events);
    context_.time.advance(frame.elapsedSeconds);
    forEachScene(&Scene::beginFrame);
    pointer_.update(frame.events);
    for (int steps = context_.time.takeFixedSteps(); steps > 0; --steps) {
        forEachScene(&Scene::fixedStep);
    }
    forEachScene(&Scene::updateObjects);
    forEachScene(&Scene::lateUpdateObjects);
    forEachScene(&Scene::finishFrame);
}

void Engine::draw(Canvas& canvas) {
    const Ref<Camera> camera = scene().camera();
    const Color background = context_.properties.background;
    canvas.clear(camera ? camera->background.value_or(background) : background);
    for (Scene* each : context_.scenes.all()) {
        each->drawObjects(canvas);
    }
    context_.scenes.fade().draw(canvas, context_.screenSize);
}

void Engine::measureScreen() {
    const platform::Size window = context_.host.windowSize();
    context_.screenSize = {window.width, window.height};
}

void Engine::forEachScene(void (Scene::*step)()) {
    for (Scene* each : context_.scenes.all()) {
        (each->*step)();
    }
}

}  // namespace engine
