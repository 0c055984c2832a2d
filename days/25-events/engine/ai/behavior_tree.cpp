#include "engine/ai/behavior_tree.hpp"

#include "engine/time/time.hpp"

namespace engine {

void BehaviorTree::update() {
    now_ += time().deltaTime;
    root_->tick(now_);
}

}  // namespace engine
