#pragma once

#include <memory>

#include "engine/core/scene.hpp"

namespace engine {

// Decides which scene is running. Whoever asks for a change belongs to the scene that would go, so
// every change waits for the start of the next frame.
class SceneManager {
public:
    explicit SceneManager(Context& context) : context_(context) {}

    // Replaces the scene with a new T, made from these arguments. The last request wins.
    template <typename T, typename... Arguments>
    void load(const Arguments&... arguments) {
        request(sceneFactory<T>(arguments...));
    }
    void request(SceneFactory scene);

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

    Context& context_;
    std::unique_ptr<Scene> current_{};
    SceneFactory next_{};  // empty unless a change is waiting
};

}  // namespace engine
