#include <cmath>
#include <string>

#include "harness/player.hpp"

namespace steering_34 {
using namespace harness;

TEST_CASE("the playground's boid comes to rest under the mouse", "[game]") {
    Player player("steering", {.fps = 20});
    player.play("move 300 200; wait 120");
    const platform::Point nose = player.picture().onlyFill({110, 198, 255}).points.front();
    CHECK(std::hypot(nose.x - 300, nose.y - 200) == Approx(18).margin(2));
}

TEST_CASE("each digit shows another steering behaviour", "[game]") {
    Player player("steering");
    int digit = 0;
    for (const char* title : {"Seek", "Arrive", "Flee", "Pursue", "Offset pursue", "Follow a path",
                              "Wander", "Avoid obstacles", "Player steering"}) {
        player.play("tap Digit" + std::to_string(++digit) + "; wait 5");
        CHECK(player.picture().shows(title));
    }
}

}  // namespace steering_34
