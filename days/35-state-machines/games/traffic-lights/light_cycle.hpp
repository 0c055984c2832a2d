#pragma once

#include "engine/ai/state_machine.hpp"
#include "light.hpp"

namespace traffic_lights {

// Takes a light through its signals, for ever.
class LightCycle : public Component {
public:
    LightCycle(TrafficLight& light, StateMachine& machine) : light_(light), machine_(machine) {}

    void start() override { buildStates(); }

private:
    // Gives the machine a state for each signal, and starts it in one of the three, each as likely.
    // The light shows green for 5 to 10 seconds, then yellow for 4, then red for 5 to 10, then
    // green again. Each green and each red lasts its own, evenly random, time.
    void buildStates();

    Ref<TrafficLight> light_;
    Ref<StateMachine> machine_;
    float duration_ = 0;  // of the present state, in seconds
};

}  // namespace traffic_lights
