#include <string>

#include "harness/player.hpp"

namespace puzzle_19 {
using namespace harness;

std::string moveTo(platform::Point point) {
    return "move " + std::to_string(point.x) + " " + std::to_string(point.y) + "; ";
}

TEST_CASE("dragging every piece to its slot launches the rocket", "[game]") {
    Player player("puzzle");
    player.step();
    // The floor comes first, then a slot for each piece, then the pieces in the same order.
    const std::vector<Mark> slots = player.picture().fills({42, 47, 92});
    const std::vector<Mark> fills = player.picture().all(Mark::Kind::Fill);
    REQUIRE(slots.size() == 9);
    for (std::size_t index = 0; index < 8; ++index) {
        const Mark& piece = fills[fills.size() - 8 + index];
        const auto gripOn = [](const Mark& mark) {
            const std::vector<platform::Point>& corners = mark.points;
            return platform::Point{(corners[0].x + corners[1].x + corners[2].x) / 3,
                                   (corners[0].y + corners[1].y + corners[2].y) / 3};
        };
        CHECK(player.picture().numberAfter("Placed") == static_cast<long>(index));
        player.play(moveTo(gripOn(piece)) + "mouse down; wait 1; " +
                    moveTo(gripOn(slots[index + 1])) + "wait 1; mouse up; wait 1");
    }
    CHECK(player.picture().shows("Lift-off"));
    player.play("click 700 570; wait 1");
    CHECK(player.picture().numberAfter("Placed") == 0);
}

}  // namespace puzzle_19
