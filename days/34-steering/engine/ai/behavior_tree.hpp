#pragma once

#include "engine/ai/behavior.hpp"
#include "engine/core/component.hpp"

namespace engine {

// Ticks a tree once a frame, so a tree that finishes begins again in the next. It has a clock of
// its own, which stands still while it is disabled.
class BehaviorTree : public Component {
public:
    explicit BehaviorTree(Branch root) : root_(std::move(root)) {}

    void update() override;
    void onDestroy() override { root_->stop(); }

    const Behavior& root() const { return *root_; }
    double now() const { return now_; }

private:
    Branch root_;
    double now_ = 0;  // seconds
};

}  // namespace engine
