#pragma once

// A large scene does not fit in the processor's cache, and a read from main memory takes as long as
// hundreds of sums. A loop that asks early for what it will need can work while that arrives.
#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/game_object.hpp"
#include "engine/physics/rigid_body.hpp"

namespace engine {

// A list shorter than this is in the cache already, and asking would only cost time.
inline constexpr std::size_t fewestToPrefetch = 8192;

// Asks for all of a thing. It is only a hint, so g++ drops the call unless it is inlined.
template <typename T>
[[gnu::always_inline]] inline void prefetch(const T& thing) {
    constexpr std::size_t cacheLine = 64;  // bytes
    const char* bytes = reinterpret_cast<const char*>(&thing);
    for (std::size_t offset = 0; offset < sizeof(T); offset += cacheLine) {
        __builtin_prefetch(bytes + offset);
    }
    __builtin_prefetch(bytes + sizeof(T) - 1);
}

// Visits each component that is running when its turn comes. A component must arrive before it can
// say where its object is, and the object likewise for its body, so each is asked for a little
// later.
template <typename Kind, typename Visit>
void forEachRunning(const std::vector<Kind*>& components, Visit visit) {
    for (std::size_t index = 0; index < components.size(); ++index) {
        if (components.size() >= fewestToPrefetch && index + 18 < components.size()) {
            prefetch(*components[index + 18]);
            components[index + 12]->gameObject().prefetchPose();
            if (const RigidBody* body = components[index + 6]->gameObject().rigidBody) {
                prefetch(*body);
            }
        }
        if (components[index]->isRunning()) {
            visit(*components[index]);
        }
    }
}

// For a loop over pairs of colliders, which has come to this one of them.
template <typename Kind>
[[gnu::always_inline]] inline void prefetchAfter(const Kind& pair, std::span<const Kind> pairs) {
    const std::size_t index = &pair - pairs.data();
    if (pairs.size() >= fewestToPrefetch && index + 12 < pairs.size()) {
        prefetch(*pairs[index + 12].first);
        prefetch(*pairs[index + 12].second);
        pairs[index + 6].first->prefetchShapes();
        pairs[index + 6].second->prefetchShapes();
    }
}

}  // namespace engine
