#include "engine/ai/state_machine.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "engine/core/names.hpp"
#include "engine/time/time.hpp"

namespace engine {

void StateMachine::add(const std::string& name, State state) {
    if (std::find(names_.begin(), names_.end(), name) != names_.end()) {
        throw std::invalid_argument("there is already a state called \"" + name + "\"");
    }
    names_.push_back(name);
    states_.push_back(std::move(state));
}

void StateMachine::change(std::string_view name) {
    requested_ = indexOfName(names_, name, "state");
}

void StateMachine::update() {
    applyChange();
    secondsInState_ += time().deltaTime;
    run(&State::update);
    applyChange();
}

void StateMachine::applyChange() {
    // Taken first, so that a request made by `exit` or `enter` waits its turn and is not lost.
    const std::optional<std::size_t> next = std::exchange(requested_, std::nullopt);
    if (next) {
        run(&State::exit);
        current_ = next;
        secondsInState_ = 0;
        run(&State::enter);
    }
}

void StateMachine::run(std::function<void()> State::*step) {
    if (current_ && states_[*current_].*step) {
        (states_[*current_].*step)();
    }
}

}  // namespace engine
