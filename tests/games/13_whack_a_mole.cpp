#include <string>

#include "harness/player.hpp"

namespace whack_a_mole_13 {
using namespace harness;

// Moves the mouse onto a mole that is not dazed, if there is one, and then does something.
void aimAtMole(Player& player, const std::string& action) {
    const std::vector<Mark> furs = player.picture().fills({176, 124, 88});
    const platform::Point head = furs.empty() ? platform::Point{} : centerOf(furs.front());
    player.play("move " + std::to_string(head.x) + " " + std::to_string(head.y) + "; " + action);
}

TEST_CASE("holding the button scores one mole only", "[game]") {
    Player player("whack-a-mole");
    player.play("tap Space; wait 12");
    aimAtMole(player, "mouse down");
    for (int sweep = 0; sweep < 15; ++sweep) {
        aimAtMole(player, "wait 12");
    }
    CHECK(player.picture().numberAfter("Score") == 1);
}

TEST_CASE("a quick hand beats the moles and an idle one loses", "[game]") {
    Player player("whack-a-mole", {.fps = 10});
    player.play("tap Space");
    while (player.picture().numberAfter("Time") > 0) {
        aimAtMole(player, "mouse down; mouse up; wait 2");
    }
    CHECK(player.picture().shows("You win"));
    player.play("click 10 10 right; wait 305");
    CHECK(player.picture().shows("The moles win"));
}

}  // namespace whack_a_mole_13
