#pragma once

#include <memory>
#include <vector>

#include "engine/core/scene.hpp"
#include "engine/scenes/fade.hpp"

namespace engine {

// Decides which scene is running. Whoever asks for a change belongs to the scene that would go, so
// every change waits for the start of the next frame.
class SceneManager {
public:
    explicit SceneManager(Context& context) : context_(context) {}

    // Replaces the scene with a new T, made from these arguments. The last request wins.
    // Additive scenes go with the old one, unless they are asked for after this.
    template <typename T, typename... Arguments>
    void load(const Arguments&... arguments) {
        request(sceneFactory<T>(arguments...));
    }
    void request(SceneFactory scene);

    // Replaces the scene with a fresh one from the same recipe.
    void reload() { request(currentFactory_); }

    // Darkens the screen, loads a T, and brightens it again, in this many seconds all told. It is
    // ignored while the screen is already darkening.
    template <typename T, typename... Arguments>
    void fadeTo(float seconds, const Arguments&... arguments) {
        requestFade(sceneFactory<T>(arguments...), seconds);
    }
    void requestFade(SceneFactory scene, float seconds);

    // Runs a T as well as the scenes that are running, and draws it over them.
    template <typename T, typename... Arguments>
    void loadAdditive(const Arguments&... arguments) {
        toAdd_.push_back(sceneFactory<T>(arguments...));
    }

    // Closes an additive scene. Throws std::invalid_argument for the main one.
    void unload(const Scene& scene);

    // The main scene, then the additive ones in the order loaded.
    const std::vector<Scene*>& all() const { return all_; }
    const Fade& fade() const { return fade_; }

    Scene& current() const { return *current_; }

    // For the engine: before the first frame, and at the start of each.
    void begin(const SceneFactory& firstScene);
    void applyChanges();

private:
    // Makes a scene and joins it to the context.
    std::unique_ptr<Scene> open(const SceneFactory& factory);

    // If there is a `next_`, closes the current scene and opens that one in its place. A request
    // made while the old scene closes is left for the next frame.
    void switchScene();

    // Closes and drops each additive scene that is in `toUnload_`, once, and forgets those
    // requests. Requests made while a scene closes are left for the next frame.
    void closeUnloaded();

    // Opens each of these in order, as additive scenes.
    void openAdditive(const std::vector<SceneFactory>& factories);

    // Brings `all_` up to date, and forgets requests to unload what has gone.
    void listScenes();

    Context& context_;
    std::unique_ptr<Scene> current_{};
    SceneFactory next_{};  // empty unless a change is waiting
    SceneFactory currentFactory_{};
    SceneFactory afterFade_{};
    Fade fade_{};
    std::vector<std::unique_ptr<Scene>> additive_{};
    std::vector<SceneFactory> toAdd_{};
    std::vector<const Scene*> toUnload_{};
    std::vector<Scene*> all_{};
};

}  // namespace engine
