#pragma once

#include <memory>

#include "engine/core/context.hpp"
#include "engine/core/game_loop.hpp"
#include "engine/core/scene.hpp"
#include "engine/debug/debug_overlay.hpp"
#include "engine/ui/letterbox.hpp"
#include "engine/ui/pointer.hpp"

namespace engine {

// Runs any game that is made of scenes, objects and components.
class Engine : public GameLoop {
public:
    Engine(platform::Host& host, const SceneFactory& firstScene, GameProperties properties = {});

    void update(const Frame& frame) override;
    void draw(Canvas& canvas) override;

    Context& context() { return context_; }
    Scene& scene() { return context_.scenes.current(); }

private:
    void measureScreen();
    void forEachScene(void (Scene::*step)());

    // The events, with the mouse's place in the window turned into its place on the screen.
    std::span<const Event> mapToScreen(std::span<const Event> events);

    Context context_;
    Pointer pointer_{context_};
    DebugOverlay overlay_{};
    Letterbox letterbox_{};
    std::vector<Event> screenEvents_{};
};

// What a game's `describe()` gives as `create`: an engine that begins with this scene.
template <typename FirstScene>
auto play(const GameProperties& properties = {}) {
    return [properties](platform::Host& host) {
        return std::make_unique<Engine>(host, sceneFactory<FirstScene>(), properties);
    };
}

}  // namespace engine
