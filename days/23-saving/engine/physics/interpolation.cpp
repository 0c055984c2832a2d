#include "engine/physics/interpolation.hpp"

#include "engine/core/scene.hpp"
#include "engine/math/angles.hpp"

namespace engine {

Transform blendPoses(const Transform& from, const Transform& to, float share) {
    const float turn = shortestTurn(from.rotation, to.rotation);
    return {.position = from.position + (to.position - from.position) * share,
            .rotation = from.rotation + turn * share,
            .scale = to.scale};
}

void Interpolation::start() {
    before_ = after_ = transform();
    scene().physics().add(*this);
}

void Interpolation::onDestroy() {
    scene().physics().noteLoss();
}

void Interpolation::show(float share) {
    Transform& pose = transform();
    // What was changed since the step has no path to be shown along.
    if (pose.position != after_.position) {
        before_.position = pose.position;
    }
    if (pose.rotation != after_.rotation) {
        before_.rotation = pose.rotation;
    }
    after_ = pose;
    if (isRunning()) {
        shown_ = pose = blendPoses(before_, after_, share);
    }
}

void Interpolation::hide() {
    if (shown_) {
        // Whatever a `lateUpdate` changed stays changed.
        Transform& pose = transform();
        pose.position = pose.position == shown_->position ? after_.position : pose.position;
        pose.rotation = pose.rotation == shown_->rotation ? after_.rotation : pose.rotation;
        shown_.reset();
    }
}

}  // namespace engine
