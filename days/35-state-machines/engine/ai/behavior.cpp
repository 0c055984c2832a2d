#include "engine/ai/behavior.hpp"

namespace engine {

Status Behavior::tick(double now) {
    if (status_ != Status::Running) {
        begin(now);
    }
    lastTickedAt_ = now;
    status_ = run(now);
    return *status_;
}

void Behavior::stop() {
    if (status_ != Status::Running) {
        return;
    }
    status_.reset();
    for (const Branch& child : children_) {
        child->stop();
    }
    interrupt();
}

}  // namespace engine
