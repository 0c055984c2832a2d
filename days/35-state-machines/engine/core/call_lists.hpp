#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/core/prefetch.hpp"

namespace engine {

// Who in a scene has something to do in each part of a frame, oldest object first. A slow machine
// runs several fixed steps a frame, and cannot afford to call on the others.
struct CallLists {
    std::vector<Component*> fixedUpdate{};
    std::vector<Component*> update{};
    std::vector<Component*> lateUpdate{};
    std::vector<GameObject*> drawn{};
    std::vector<GameObject*> drawnOrCovering{};
    bool wantsMouse = false;

    void rebuild(std::span<const std::unique_ptr<GameObject>> objects);
};

// Calls this on each component that is running when its turn comes.
inline void callEach(const std::vector<Component*>& components, void (Component::*callback)()) {
    forEachRunning(components, [callback](Component& component) { (component.*callback)(); });
}

}  // namespace engine
