#include "engine/ai/behavior_tree.hpp"

#include "engine/time/time.hpp"

namespace engine {

void BehaviorTree::update() {
    // In a pause the waits would stand still anyway, but the actions between them would not.
    if (time().deltaTime == 0) {
        return;
    }
    now_ += time().deltaTime;
    root_->tick(now_);
}

}  // namespace engine
