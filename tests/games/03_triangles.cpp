#include <cmath>

#include "harness/player.hpp"

namespace triangles_03 {
using namespace harness;

std::vector<platform::Point> placesOfTriangles(const Picture& picture) {
    std::vector<platform::Point> places;
    for (const Mark& mark : picture.all(Mark::Kind::Fill)) {
        if (mark.points.size() == 3) {
            places.push_back(centerOf(mark));
        }
    }
    return places;
}

TEST_CASE("all eight triangles move and stay on the screen", "[game]") {
    Player player("triangles");
    player.step();
    const auto before = placesOfTriangles(player.picture());
    player.wait(2);
    const auto after = placesOfTriangles(player.picture());
    REQUIRE(before.size() == 8);
    REQUIRE(after.size() == 8);
    for (std::size_t index = 0; index < after.size(); ++index) {
        CHECK(after[index] != before[index]);
        CHECK(std::abs(after[index].x - 400) < 400);
        CHECK(std::abs(after[index].y - 300) < 300);
    }
}

}  // namespace triangles_03
