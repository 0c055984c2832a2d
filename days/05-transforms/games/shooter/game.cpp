#include "backdrop.hpp"
#include "dashboard.hpp"
#include "motion.hpp"
#include "outlines.hpp"
#include "ship.hpp"

namespace shooter {

// A spiral of drones. They all have the same points, and only their transforms differ.
void addFleet(Scene& scene) {
    for (int index = 0; index < 22; ++index) {
        const float angle = 0.62F * index;
        const float size = 0.3F + 0.065F * index;
        const Vector2 fromMiddle = Vector2::right().rotated(angle) * (22 + 9.5F * index);
        GameObject& drone = scene.instantiate(Vector2{400, 240} + fromMiddle);
        drone.transform().rotation = angle;
        drone.transform().scale = {size, size};
        const Color color = index % 2 == 0 ? palette::coral : palette::sun;
        drone.addComponent<Polygon>(
            {.points = outlines::drone(), .fill = palette::dusk, .stroke = color, .lineWidth = 3});
        drone.addComponent<Drift>({.spin = 0.8F});
    }
}

class Play : public Scene {
public:
    void start() override {
        addBackdrop(*this);
        addFleet(*this);
        addShip(*this);
        instantiate().addComponent<Dashboard>();
    }
};

platform::GameInfo describe() {
    return {.title = "Dawn Patrol",
            .summary = "A space shooter: fly a ship around a fleet",
            .create = play<Play>()};
}

}  // namespace shooter
