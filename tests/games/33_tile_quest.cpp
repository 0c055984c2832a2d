#include <algorithm>
#include <set>

#include "harness/player.hpp"

namespace tile_quest_33 {

using namespace harness;
using Tiles = std::set<int>;  // by their number in tiles.png

const Tiles heroTiles{24, 25, 26, 27};
const Tiles solidTiles{0, 1, 2, 3, 4, 5, 6};
const Tiles dangerTiles{7, 28, 29};

std::vector<platform::Rectangle> boxesOf(const Picture& picture, const Tiles& tiles) {
    std::vector<platform::Rectangle> boxes;
    for (const Mark& mark : picture.marks) {
        const int tile = static_cast<int>(mark.source.y / 16 * 8 + mark.source.x / 16);
        if (tiles.contains(tile) && mark.image.name() == "tiles.png") {
            boxes.push_back(boxOf(mark));
        }
    }
    return boxes;
}

// Whether a careful player who is running right would jump now. A tile is 48 wide on the screen.
bool shouldJump(const Picture& picture) {
    const platform::Rectangle hero = boxesOf(picture, heroTiles).at(0);
    const auto sees = [&](const Tiles& tiles, float ahead, float below) {
        const platform::Point spot{hero.x + 24 + ahead, hero.y + 24 + below};
        return std::ranges::any_of(boxesOf(picture, tiles), [&](const platform::Rectangle& box) {
            return spot.x >= box.x && spot.x <= box.x + 48 && spot.y >= box.y &&
                   spot.y <= box.y + 48;
        });
    };
    const bool isStanding =
        sees(solidTiles, -8, 27) && !sees(solidTiles, -8, 22) && boxesOf(picture, {27}).empty();
    const bool hasFloorAhead = sees(solidTiles, 16, 40) || sees(solidTiles, 16, 136);
    return isStanding && (sees(solidTiles, 50, 0) || sees(dangerTiles, 44, 0) || !hasFloorAhead);
}

TEST_CASE("tile quest begins with the hero standing on the map's ground", "[game]") {
    Player player("tile-quest");
    player.step(5);
    const platform::Rectangle before = boxesOf(player.picture(), heroTiles).at(0);
    player.wait(0.5F);
    CHECK(boxesOf(player.picture(), heroTiles).at(0).y == Approx(before.y).margin(1));
    CHECK(player.picture().shows("Gems 0 of 10"));
}

TEST_CASE("tile quest's demo gathers gems and loses no life", "[game]") {
    Player player("tile-quest");
    player.playDemo();
    CHECK(player.picture().numberAfter("Gems") >= 1);
    CHECK(player.picture().numberAfter("Lives") == 3);
}

TEST_CASE("three falls into the stream end tile quest and R begins it again", "[game]") {
    Player player("tile-quest", {.fps = 20});
    for (const int lives : {2, 1, 0}) {
        player.play("press Right; wait 26; hold Space 6; wait 1");
        REQUIRE(
            player.waitUntil([&] { return player.picture().numberAfter("Lives") == lives; }, 3));
    }
    CHECK(player.picture().shows("Out of lives"));
    player.play("release Right; tap R");
    CHECK(player.picture().shows("Lives 3"));
    CHECK(player.picture().shows("Gems 0 of 10"));
}

TEST_CASE("a careful player reaches the keep in tile quest", "[game]") {
    Player player("tile-quest", {.fps = 30});
    player.play("press Right");
    for (int frame = 0; frame < 900 && !player.picture().shows("play again"); ++frame) {
        player.play(shouldJump(player.picture()) ? "release Space; wait 1; press Space; wait 3"
                                                 : "wait 1");
    }
    CHECK(player.picture().shows("You reached the keep"));
    CHECK(player.picture().numberAfter("Gems") >= 4);
}

}  // namespace tile_quest_33
