#pragma once

#include "look.hpp"

namespace boss {

// Draws any behaviour tree as an outline, a row a node, lit by what each has just answered.
class TreeView : public Component {
public:
    explicit TreeView(BehaviorTree& tree) : tree_(tree) {}

    void draw(Canvas& canvas) override;

private:
    // Draws a node and all under it, and returns the y of the next free row.
    float drawBranch(Canvas& canvas, const Behavior& node, Vector2 at) const;

    Ref<BehaviorTree> tree_;
};

}  // namespace boss
