#include "engine/ai/leaves.hpp"

namespace engine::behaviors {

Status Wait::run(double now) {
    return now - beganAt_ >= seconds_ ? Status::Success : Status::Running;
}

Branch action(std::string name, std::function<Status()> work, std::function<void()> onInterrupt) {
    return std::make_unique<Action>(std::move(name), std::move(work), std::move(onInterrupt));
}

Branch condition(std::string name, std::function<bool()> test) {
    return action(std::move(name), [isMet = std::move(test)] {
        return isMet() ? Status::Success : Status::Failure;
    });
}

Branch wait(std::string name, double seconds) {
    return std::make_unique<Wait>(std::move(name), seconds);
}

}  // namespace engine::behaviors
