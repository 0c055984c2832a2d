#pragma once

#include <memory>

#include "engine/core/context.hpp"
#include "engine/core/game_loop.hpp"
#include "engine/core/scene.hpp"

namespace engine {

// Runs any game that is made of scenes, objects and components.
class Engine : public GameLoop {
public:
    Engine(platform::Host& host, const SceneFactory& firstScene);

    void update(const Frame& frame) override;
    void draw(Canvas& canvas) override;

    Context& context() { return context_; }
    Scene& scene() { return *scene_; }

private:
    void measureScreen();

    Context context_;
    std::unique_ptr<Scene> scene_;
};

// What a game's `describe()` gives as `create`: an engine that begins with this scene.
template <typename FirstScene>
auto play() {
    return [](platform::Host& host) {
        return std::make_unique<Engine>(host, sceneFactory<FirstScene>());
    };
}

}  // namespace engine
