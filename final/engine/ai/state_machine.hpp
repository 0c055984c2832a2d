#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/component.hpp"

namespace engine {

// One mode of behaviour. Any of the three may be left out.
struct State {
    std::function<void()> enter{};   // once, on the way in
    std::function<void()> update{};  // every frame
    std::function<void()> exit{};    // once, on the way out, or when the machine is destroyed
};

// Is in one of its named states at a time; in none until the first `change`.
class StateMachine : public Component {
public:
    // Throws std::invalid_argument if it already has a state of this name.
    void add(const std::string& name, State state);

    // Asks for a state, which may be the present one over again. The last request wins. It is
    // carried out just before or just after the machine next runs a state's `update`, so no state
    // is left while its own code is running. Throws std::invalid_argument, listing the states, for
    // an unknown name.
    void change(std::string_view name);

    // The name of the state that it is in; empty if none.
    std::string current() const { return current_ ? names_[*current_] : ""; }

    // Game time since it entered that state.
    float secondsInState() const { return secondsInState_; }

    void update() override;
    void onDestroy() override { run(&State::exit); }

private:
    void applyChange();

    // Calls one of the present state's three functions, if there is such a thing.
    void run(std::function<void()> State::*step);

    std::vector<std::string> names_{};
    std::deque<State> states_{};  // a deque, so that adding a state never moves one that is running
    std::optional<std::size_t> current_{};
    std::optional<std::size_t> requested_{};
    float secondsInState_ = 0;
};

}  // namespace engine
