#pragma once

#include <optional>

#include "engine/core/component.hpp"

namespace engine {

// The pose that is this share of the way from one to the other, turning the short way round. The
// scale is that of `to`.
Transform blendPoses(const Transform& from, const Transform& to, float share);

// Smooths an object that moves in fixed steps. During `lateUpdate` and `draw`, its transform is
// part of the way between its last two steps; so what is seen is up to one step behind. An object
// that is moved between steps jumps there at once.
class Interpolation : public Component {
public:
    // The rest is for the engine's own use.

    void start() final;
    void onDestroy() final;
    void beforeStep() { before_ = transform(); }
    void afterStep() { after_ = transform(); }
    void show(float share);
    void hide();

private:
    Transform before_{};
    Transform after_{};
    std::optional<Transform> shown_{};
};

}  // namespace engine
