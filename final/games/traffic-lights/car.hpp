#pragma once

#include <utility>
#include <vector>

#include "engine/ai/chasing.hpp"
#include "light.hpp"

namespace traffic_lights {

// Gets the car to where it has been told to go.
class Driver : public SteeringBehavior {
public:
    Ref<TrafficLight> destination{};

    // Steers the car to the destination, whatever that shows, and brings it to rest there without
    // running past. With no destination, brakes to a stop.
    Vector2 force(const Boid& boid) override;
};

// Tells the driver where to go.
class Navigator : public Component {
public:
    static constexpr float arrivalDistance = 30;

    Navigator(Driver& driver, std::vector<Ref<TrafficLight>> lights)
        : driver_(driver), lights_(std::move(lights)) {}

    void update() override { chooseLight(); }

private:
    // A light is worth driving to if it is green and the car is not at it. The driver keeps a
    // destination that still is. Otherwise it gets one of those that are, each as likely, or none.
    void chooseLight();

    bool isAt(const TrafficLight& light) const {
        return (light.transform().position - transform().position).magnitude() < arrivalDistance;
    }

    Ref<Driver> driver_;
    std::vector<Ref<TrafficLight>> lights_;
};

}  // namespace traffic_lights
