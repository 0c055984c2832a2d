#include "fixture.hpp"
#include "formats/map_geometry.hpp"
#include "formats/solid_shapes.hpp"

namespace formats_tests {
namespace {

// Cells of 16 by 8, and one tile of 40 by 30 that is drawn 1 right and 5 up.
Map mapWithTree() {
    Map map{.cellWidth = 16, .cellHeight = 8};
    map.tilesets.push_back({.offset = {1, -5}});
    map.tilesets[0].tiles[3] = {.image = {"tree.png"}, .region = {0, 0, 40, 30}};
    return map;
}

platform::Rectangle treeBox(const Map& map, std::uint32_t flips) {
    return boxOfCell(map, {2, 3, 4 | flips}, findTile(map.tilesets, 4).value());
}

}  // namespace

TEST_CASE("a large tile stands on its cell's bottom left corner", "[geometry]") {
    CHECK(treeBox(mapWithTree(), gidFlipsX) == platform::Rectangle{33, -3, 40, 30});
    CHECK(treeBox(mapWithTree(), gidSwapsAxes) == platform::Rectangle{33, -13, 30, 40});
    CHECK(overhangOf(mapWithTree()) == 37);
}

TEST_CASE("a tileset may scale its tiles to the grid", "[geometry]") {
    Map map = mapWithTree();
    map.cellWidth = 20;
    map.cellHeight = 60;
    map.tilesets[0].fitsGrid = true;
    CHECK(treeBox(map, 0) == platform::Rectangle{40.5F, 170, 20, 60});
    map.tilesets[0].keepsAspect = true;
    CHECK(treeBox(map, 0) == platform::Rectangle{40.5F, 200, 20, 15});
}

TEST_CASE("a tile object stretches its tile and the tile's offset", "[geometry]") {
    const Map map = mapWithTree();
    CHECK(boxOfTileObject({.size = {80, 30}}, findTile(map.tilesets, 4).value()) ==
          platform::Rectangle{-38, -20, 80, 30});
}

TEST_CASE("an infinite map is as large as its tiles reach", "[geometry]") {
    CHECK(boundsOf(readMap(example("tour.tmx"))) == platform::Rectangle{0, 0, 48, 16});
    CHECK(boundsOf(readMap(example("endless.tmx"))) == platform::Rectangle{-256, -16, 16288, 16});
}

TEST_CASE("an outline turns about its object's anchor", "[geometry]") {
    const std::vector<platform::Point> corners =
        outlineOf({.position = {10, 20}, .size = {4, 6}, .anchor = {0, 1}, .rotation = 1.5707964F});
    REQUIRE(corners.size() == 4);
    CHECK(corners[1].x == Approx(16));
    CHECK(corners[1].y == Approx(24));
}

TEST_CASE("an ellipse's outline lies on the ellipse", "[geometry]") {
    const std::vector<platform::Point> points =
        outlineOf({.shape = MapObject::Shape::Ellipse, .size = {8, 2}});
    REQUIRE(points.size() >= 12);
    for (const platform::Point point : points) {
        CHECK((point.x - 4) * (point.x - 4) / 16 + (point.y - 1) * (point.y - 1) == Approx(1));
    }
}

TEST_CASE("the cells of a range come in the map's drawing order", "[geometry]") {
    const MapLayer layer{
        .cells = {{3, 0, 1}, {-2, 1, 2}, {0, 1, 3}, {4, 1, 4}, {5, 1, 5}, {0, 2, 6}}};
    CHECK(cellsIn({}, layer, {0, 0, 4, 1}) == std::vector<Cell>{{3, 0, 1}, {0, 1, 3}, {4, 1, 4}});
    CHECK(cellsIn({.drawsLeftwards = true, .drawsUpwards = true}, layer, {0, 0, 4, 1}) ==
          std::vector<Cell>{{4, 1, 4}, {0, 1, 3}, {3, 0, 1}});
    CHECK(cellsIn({}, layer, {5, 0, -2, 2}).empty());
}

TEST_CASE("a picture repeats just far enough to cover an area", "[geometry]") {
    CHECK(copiesOfPicture({.repeatsX = true}, {0, 0, 10, 4}, {-5, 50, 15, 50}) ==
          std::vector<platform::Rectangle>{{-10, 0, 10, 4}, {0, 0, 10, 4}});
    CHECK(copiesOfPicture({.repeatsY = true}, {0, 0, 1, 1}, {0, 0, 1e30F, 1e30F}).size() == 1024);
}

TEST_CASE("a tile is solid by its own shapes or by its layer", "[geometry]") {
    const Map map = readMap(example("tour.tmx"));
    const MapLayer solid{.properties = {{"solid", "bool", "true"}}};
    const Tile plain = findTile(map.tilesets, 1).value();
    CHECK(solidShapesOf(plain, {}).empty());
    CHECK(solidShapesOf(plain, solid).at(0).points.at(2) == platform::Point{1, 1});
    const Tile water = findTile(map.tilesets, 6).value();
    CHECK(solidShapesOf(water, solid).at(0).points.at(2) == platform::Point{15.0F / 16, 0.75F});
    CHECK(hasSolidTiles(map, {.cells = {{0, 0, 1}, {1, 0, 6}}}));
    CHECK_FALSE(hasSolidTiles(map, {.cells = {{0, 0, 1}}}));
}

}  // namespace formats_tests
