#include "engine/core/engine.hpp"

namespace engine {

Engine::Engine(platform::Host& host, const SceneFactory& firstScene, GameProperties properties)
    : context_{host, std::move(properties)} {
    context_.scenes.begin(firstScene);
    measureScreen();
}

void Engine::update(const Frame& frame) {
    context_.audio.advance(frame.elapsedSeconds);
    context_.scenes.applyChanges();
    measureScreen();
    const std::span<const Event> events = mapToScreen(frame.events);
    context_.input.read(events);
    overlay_.isOpen ^= context_.input.wasKeyPressed(Key::F1);
    if (context_.systemPause.holdsFrame(context_.input, context_.properties)) {
        pointer_.cancel();
        return;
    }
    context_.time.advance(frame.elapsedSeconds);
    forEachScene(&Scene::beginFrame);
    pointer_.update(events);
    overlay_.physics.start();
    for (int steps = context_.time.takeFixedSteps(); steps > 0; --steps) {
        forEachScene(&Scene::fixedStep);
    }
    overlay_.physics.stop();
    overlay_.update.start();
    forEachScene(&Scene::updateObjects);
    forEachScene(&Scene::showBetweenSteps);
    forEachScene(&Scene::lateUpdateObjects);
    forEachScene(&Scene::showAsStepped);
    forEachScene(&Scene::finishFrame);
    context_.events.prune();
    overlay_.update.stop();
}

void Engine::draw(Canvas& canvas) {
    context_.assets.upload(canvas);
    const Ref<Camera> camera = scene().camera();
    const Color background = context_.properties.background;
    canvas.clear(camera ? camera->background.value_or(background) : background);
    canvas.save();
    letterbox_.applyToCanvas(canvas);
    overlay_.drawing.start();
    forEachScene(&Scene::showBetweenSteps);
    for (Scene* each : context_.scenes.all()) {
        each->drawObjects(canvas);
    }
    forEachScene(&Scene::showAsStepped);
    context_.scenes.fade().draw(canvas, context_.screenSize);
    overlay_.drawing.stop();
    if (overlay_.isOpen) {
        overlay_.draw(canvas, context_.scenes.all());
    }
    canvas.restore();
    letterbox_.drawBars(canvas, context_.properties.barColor);
}

void Engine::measureScreen() {
    const platform::Size window = context_.host.windowSize();
    const Vector2 windowSize{window.width, window.height};
    const std::optional<Vector2>& fixedSize = context_.properties.letterbox;
    context_.screenSize = fixedSize.value_or(windowSize);
    letterbox_ = fixedSize ? Letterbox::fit(*fixedSize, windowSize) : Letterbox{};
}

void Engine::forEachScene(void (Scene::*step)()) {
    for (Scene* each : context_.scenes.all()) {
        (each->*step)();
    }
}

std::span<const Event> Engine::mapToScreen(std::span<const Event> events) {
    screenEvents_.assign(events.begin(), events.end());
    for (Event& event : screenEvents_) {
        const Vector2 point = letterbox_.windowToScreen({event.position.x, event.position.y});
        event.position = {point.x, point.y};
    }
    return screenEvents_;
}

}  // namespace engine
