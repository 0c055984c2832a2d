#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/daybreak.hpp"
#include "harness/harness.hpp"
#include "harness/player.hpp"

namespace harness {

// The lessons' fixture: an engine with scripted input, a fixed time step, a seed and a recording
// canvas. Unlike a game's player, a test can reach into its scene.
class World : public Player {
public:
    World() : World(Options{}) {}
    explicit World(const Options& options) : World(engine::play<engine::Scene>(), options) {}

    // For another first scene, or other properties: `World world(play<Level>());`
    template <std::invocable<platform::Host&> Create>
    explicit World(Create create, const Options& options = {})
        : Player(platform::GameEntry{.info = {.create = std::move(create)}}, options) {}

    engine::Engine& engine() { return static_cast<engine::Engine&>(game()); }
    engine::Context& context() { return engine().context(); }
    engine::Scene& scene() { return engine().scene(); }

    // Runs one frame and returns what it drew.
    Picture nextPicture() {
        step();
        return picture();
    }

    // A new object with one component, which is returned.
    template <typename T, typename... Arguments>
    T& spawn(Arguments&&... arguments) {
        return scene().instantiate().addComponent<T>(std::forward<Arguments>(arguments)...);
    }
};

// What happened, in order.
using Log = std::vector<std::string>;

// A component whose callbacks a test can fill in. It counts them, too.
struct Probe : engine::Component {
    std::function<void()> whenStarted = [] {};
    std::function<void()> whenUpdated = [] {};
    std::function<void(engine::Canvas&)> whenDrawn = [](engine::Canvas& /*canvas*/) {};
    int starts = 0;
    int updates = 0;

    void start() override {
        ++starts;
        whenStarted();
    }
    void update() override {
        ++updates;
        whenUpdated();
    }
    void draw(engine::Canvas& canvas) override { whenDrawn(canvas); }
};

}  // namespace harness
