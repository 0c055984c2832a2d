#include "engine/ai/composites.hpp"

namespace engine::behaviors {

Status Sequence::run(double now) {
    for (; current_ < children_.size(); ++current_) {
        const Status answer = children_[current_]->tick(now);
        if (answer != Status::Success) {
            return answer;
        }
    }
    return Status::Success;
}

Status Selector::run(double now) {
    Status answer = Status::Failure;
    for (const Branch& child : children_) {
        if (answer == Status::Failure) {
            answer = child->tick(now);
        } else {
            child->stop();
        }
    }
    return answer;
}

Status Repeater::run(double now) {
    if (timesLeft_ && *timesLeft_ <= 0) {
        return Status::Success;
    }
    // One tick and no loop: a child that succeeds at once would otherwise hang the frame.
    const Status answer = children_.front()->tick(now);
    if (answer != Status::Success) {
        return answer;
    }
    if (timesLeft_) {
        --*timesLeft_;
    }
    return timesLeft_ == 0 ? Status::Success : Status::Running;
}

Status Parallel::run(double now) {
    Behavior& foreground = *children_.front();
    Behavior& background = *children_.back();
    const Status answer = foreground.tick(now);
    if (answer == Status::Running) {
        background.tick(now);
    } else {
        background.stop();
    }
    return answer;
}

}  // namespace engine::behaviors
