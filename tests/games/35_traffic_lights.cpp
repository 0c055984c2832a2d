#include <cmath>

#include "harness/player.hpp"

namespace traffic_lights_35 {
using namespace harness;

TEST_CASE("the town has ten lights and its car drives to a green one", "[game]") {
    Player player("traffic-lights", {.fps = 20});
    player.step(2);
    CHECK(player.picture().fills({84, 92, 150}).size() == 10);
    const auto isAtGreenLight = [&] {
        const Picture picture = player.picture();
        const platform::Point car = centerOf(picture.onlyFill({110, 198, 255}));
        for (const Mark& lamp : picture.fills({95, 224, 183})) {
            if (std::hypot(centerOf(lamp).x - car.x, centerOf(lamp).y - 20 - car.y) < 35) {
                return true;
            }
        }
        return false;
    };
    CHECK_FALSE(isAtGreenLight());
    CHECK(player.waitUntil(isAtGreenLight, 10));
}

}  // namespace traffic_lights_35
