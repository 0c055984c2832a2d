#include "car.hpp"

namespace traffic_lights {

Vector2 Driver::force(const Boid& boid) {
    if (!destination) {
        return -boid.velocity;
    }
    constexpr float slowingRadius = 150;
    return arrive(boid, destination->transform().position, slowingRadius);
}

void Navigator::chooseLight() {
    const auto isWorthDrivingTo = [this](const Ref<TrafficLight>& light) {
        return light && light->signal == Signal::Green && !isAt(*light);
    };
    if (isWorthDrivingTo(driver_->destination)) {
        return;
    }
    std::vector<Ref<TrafficLight>> choices;
    for (const Ref<TrafficLight>& light : lights_) {
        if (isWorthDrivingTo(light)) {
            choices.push_back(light);
        }
    }
    driver_->destination = {};
    if (!choices.empty()) {
        const int last = static_cast<int>(choices.size()) - 1;
        driver_->destination = choices.at(random().integer(0, last));
    }
}

}  // namespace traffic_lights
