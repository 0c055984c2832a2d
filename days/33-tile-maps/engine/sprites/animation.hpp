#pragma once

#include <memory>
#include <span>

#include "engine/sprites/sprite.hpp"

namespace engine {

// Frames to show one after another. Copies are cheap: they share the steps, and compare equal.
class Animation {
public:
    struct Step {
        SpriteFrame frame{};
        float seconds = 0;
    };

    // Both throw std::invalid_argument unless there is a step, and each takes some time.
    explicit Animation(std::vector<Step> steps);
    Animation(std::span<const SpriteFrame> frames, float framesPerSecond);

    bool operator==(const Animation&) const = default;
    const std::vector<Step>& steps() const { return *steps_; }
    double duration() const { return duration_; }

    // Which step shows this long after the start. A step includes its first instant and not its
    // last. One that loops repeats for ever in both directions; any other stays on its end steps.
    std::size_t stepAt(double seconds, bool loops) const;

private:
    std::shared_ptr<const std::vector<Step>> steps_;
    double duration_ = 0;
};

struct AnimatorOptions {
    Animation animation;
    bool loops = true;
    float speed = 1;  // at 2 it plays twice as fast, and below 0 backwards
};

// Put beside a Sprite, it sets that sprite's frame as game time passes.
class Animator : public Component, public AnimatorOptions {
public:
    using Options = AnimatorOptions;
    explicit Animator(Options options) : Options(std::move(options)) {}

    // Starts another animation. Asking for the one that is playing does not restart it.
    void play(const Animation& next, bool nextLoops = true);
    bool isFinished() const { return !loops && seconds_ >= animation.duration(); }

    void start() override;
    void lateUpdate() override;

private:
    Ref<Sprite> sprite_{};
    double seconds_ = 0;
};

}  // namespace engine
