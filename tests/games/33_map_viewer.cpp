#include <algorithm>

#include "harness/player.hpp"

namespace map_viewer_33 {

using namespace harness;

// The sample map's unflipped signpost, which is in cell (2, 3).
platform::Rectangle signOf(const Player& player) {
    for (const Mark& mark : player.picture().all(Mark::Kind::Image)) {
        if (mark.source == platform::Rectangle{112, 32, 16, 16}) {
            return boxOf(mark);
        }
    }
    return {};
}

TEST_CASE("the map viewer's first frame is the bare map at its own size", "[game]") {
    Player player("map-viewer", {.size = {321, 225}});
    player.step();
    CHECK(signOf(player) == platform::Rectangle{32, 48, 16, 16});
    CHECK(player.picture().texts() == std::vector<std::string>{"One tile, flipped eight ways"});
    CHECK(player.picture().all(Mark::Kind::Stroke).empty());
}

TEST_CASE("the map viewer drags the map and zooms about the mouse", "[game]") {
    Player player("map-viewer");
    player.play("move 100 100; mouse down; wait 1; move 130 120; wait 1; mouse up; wait 1");
    CHECK(signOf(player) == platform::Rectangle{62, 68, 16, 16});
    player.play("move 62 68; wheel 2; wait 1; move 70 75; wait 1");
    CHECK(signOf(player).x == Approx(62));
    CHECK(signOf(player).width == Approx(25));
    CHECK(player.picture().shows("cell (2, 3)"));
    player.play("tap H");
    CHECK(signOf(player) == platform::Rectangle{32, 48, 16, 16});
}

TEST_CASE("the map viewer fits the map and outlines its objects", "[game]") {
    Player player("map-viewer");
    player.playDemo();
    CHECK(player.picture().shows("zoom 250%"));
    CHECK(player.picture().shows("patrol"));
    player.play("tap O");
    CHECK_FALSE(player.picture().shows("patrol"));
}

TEST_CASE("the map viewer opens the file that it is given", "[game]") {
    const std::vector<platform::GameEntry> games = platform::stageGames();
    const auto viewer = std::ranges::find(games, "map-viewer", &platform::GameEntry::name);
    platform::HeadlessHost host({.assetFolders = {viewer->folder}, .fileToOpen = "absent.tmx"});
    platform::RecordingCanvas canvas;
    const std::string error = errorFrom([&] { viewer->info.create(host)->runFrame({}, canvas); });
    CHECK(mentions(error, "absent.tmx: cannot read it"));
}

}  // namespace map_viewer_33
