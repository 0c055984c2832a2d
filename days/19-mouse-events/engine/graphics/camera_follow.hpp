#pragma once

#include <optional>
#include <utility>

#include "engine/core/game_object.hpp"
#include "engine/math/bounds.hpp"

namespace engine {

struct CameraFollowOptions {
    Ref<GameObject> target{};
    float halfLife = 0.1F;           // the seconds in which it closes half of the gap
    std::optional<Bounds> bounds{};  // of the world: nothing outside them is shown
};

// Put beside a Camera, it glides after a target. If the target goes, it stays where it is.
class CameraFollow : public Component, public CameraFollowOptions {
public:
    using Options = CameraFollowOptions;
    explicit CameraFollow(Options options) : Options(std::move(options)) {}

    void lateUpdate() override;
};

// Where something is after `seconds` of halving its distance to the target every `halfLife`
// seconds. With a half-life of 0 or less it is there at once.
Vector2 smoothTowards(Vector2 from, Vector2 target, float halfLife, float seconds);

}  // namespace engine
