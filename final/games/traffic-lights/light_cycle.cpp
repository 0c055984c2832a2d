#include "light_cycle.hpp"

#include <array>

namespace traffic_lights {

void LightCycle::buildStates() {
    const auto phase = [this](Signal signal, float shortest, float longest, const char* next) {
        const auto enter = [this, signal, shortest, longest] {
            light_->signal = signal;
            duration_ = random().range(shortest, longest);
        };
        const auto update = [this, next] {
            if (machine_->secondsInState() >= duration_) {
                machine_->change(next);
            }
        };
        return State{.enter = enter, .update = update};
    };
    machine_->add("green", phase(Signal::Green, 5, 10, "yellow"));
    machine_->add("yellow", phase(Signal::Yellow, 4, 4, "red"));
    machine_->add("red", phase(Signal::Red, 5, 10, "green"));

    const std::array names{"green", "yellow", "red"};
    machine_->change(names.at(random().integer(0, 2)));
}

}  // namespace traffic_lights
