#include <algorithm>
#include <numbers>

#include "fixture.hpp"

namespace formats_tests {
namespace {

using platform::Color;
using platform::Point;
using platform::Size;
using Shape = MapObject::Shape;

// Runs the same checks on an example's TMX and on its JSON.
void inBothForms(const std::string& name, void (*check)(const Map&)) {
    for (const char* ending : {".tmx", ".tmj"}) {
        INFO(name << ending);
        check(readMap(example(name + ending)));
    }
}

Property propertyOf(const Properties& properties, const std::string& name) {
    const Property* property = findProperty(properties, name);
    REQUIRE(property != nullptr);
    return *property;
}

}  // namespace

TEST_CASE("a map has its grid and its settings", "[map]") {
    inBothForms("tour", [](const Map& map) {
        CHECK(PixelRect{map.columns, map.rows, map.cellWidth, map.cellHeight} ==
              PixelRect{3, 2, 16, 8});
        CHECK(map.drawsLeftwards);
        CHECK(map.drawsUpwards);
        CHECK(map.background == Color(0x10, 0x20, 0x30, 0x80));
        CHECK(map.parallaxOrigin == Point{7, 9});
    });
}

TEST_CASE("every encoding gives the same cells", "[map]") {
    inBothForms("encodings", [](const Map& map) {
        const std::vector<Cell> cells{{0, 0, 1}, {2, 0, 0x80000006}, {1, 1, 3}, {2, 1, 12}};
        REQUIRE(map.layers.size() >= 5);
        for (const MapLayer& layer : map.layers) {
            INFO(layer.name);
            CHECK(layer.cells == cells);
        }
    });
}

TEST_CASE("the chunks of an infinite map join up in reading order", "[map]") {
    inBothForms("endless", [](const Map& map) {
        const std::vector<Cell> cells{{-16, -2, 1}, {1001, -2, 4}, {-15, -1, 2}, {1000, -1, 5}};
        CHECK(map.isInfinite);
        CHECK(map.layers.at(0).cells == cells);
        CHECK(map.layers.at(1).cells.empty());
    });
}

TEST_CASE("a group's style applies to all that is inside it", "[map]") {
    inBothForms("tour", [](const Map& map) {
        const MapLayer& floor = map.layers.at(2);
        CHECK(floor.name == "floor");
        CHECK(floor.type == "Walls");
        CHECK(floor.group == 1U);
        CHECK_FALSE(floor.style.isVisible);
        CHECK(floor.style.offset == Point{11, 22});
        CHECK(floor.style.opacity == 0.25F);
        CHECK(floor.style.tint == Color(128, 64, 0));
        CHECK(floor.style.parallax == Point{0.25F, 2});
    });
}

TEST_CASE("an image layer has its picture and how it repeats", "[map]") {
    inBothForms("tour", [](const Map& map) {
        const MapLayer& sky = map.layers.at(3);
        CHECK(sky.kind == MapLayer::Kind::Image);
        CHECK(sky.image.file == example("sky.png").lexically_normal());
        CHECK(sky.style.offset == Point{-3, 0});
        CHECK(sky.repeatsX);
        CHECK_FALSE(sky.repeatsY);
    });
}

TEST_CASE("a sheet's tile is found past margins and spacing whatever its flips", "[map]") {
    inBothForms("tour", [](const Map& map) {
        const Tile water = findTile(map.tilesets, 0xF0000006).value();
        CHECK(water.region == PixelRect{19, 11, 16, 8});
        CHECK(water.image->transparentColor == Color(255, 0, 255));
        CHECK(water.details->type == "Water");
        CHECK(water.details->colliders.at(0).position == Point{1, 2});
        CHECK(water.details->colliders.at(0).size == Size{14, 4});
        CHECK(water.details->animation.at(1).tileId == 6);
        CHECK(water.details->animation.at(1).milliseconds == 250);
        CHECK_FALSE(findTile(map.tilesets, 0));
        CHECK_FALSE(findTile(map.tilesets, 13));
    });
}

TEST_CASE("an external collection has gaps and paths from its own folder", "[map]") {
    inBothForms("tour", [](const Map& map) {
        const Tile chest = findTile(map.tilesets, 27).value();
        CHECK(chest.image->file == example("chests.png").lexically_normal());
        CHECK(chest.region == PixelRect{4, 2, 12, 10});
        CHECK(chest.tileset->offset == Point{1, -5});
        CHECK(findTile(map.tilesets, 20).value().region == PixelRect{0, 0, 40, 30});
        CHECK_FALSE(findTile(map.tilesets, 21));
    });
}

TEST_CASE("objects come in every shape", "[map]") {
    inBothForms("tour", [](const Map& map) {
        const std::vector<MapObject>& objects = map.layers.at(4).objects;
        std::vector<Shape> shapes(objects.size());
        std::transform(objects.begin(), objects.end(), shapes.begin(),
                       [](const MapObject& object) { return object.shape; });
        REQUIRE(shapes == std::vector{Shape::Rectangle, Shape::Ellipse, Shape::Point,
                                      Shape::Polygon, Shape::Polyline, Shape::Text, Shape::Tile,
                                      Shape::Tile, Shape::Capsule});
        CHECK(objects[0].type == "Exit");
        CHECK(objects[0].rotation == Approx(std::numbers::pi / 2));
        CHECK_FALSE(objects[1].isVisible);
        CHECK(objects[3].points == std::vector<Point>{{0, 0}, {4.5F, -1}, {2, 3}});
        CHECK(objects[5].text.text == "Héllo");
        CHECK(objects[5].text.alignment == Point{1, 0.5F});
        CHECK(objects[5].text.wraps);
        CHECK(objects[6].gid == 0x40000002);
        CHECK(objects[6].anchor == Point{0, 1});
        CHECK(objects[6].size == Size{16, 8});
    });
}

TEST_CASE("an object overrides its template which overrides its tile", "[map]") {
    inBothForms("tour", [](const Map& map) {
        const MapObject& chest = map.layers.at(4).objects.at(7);
        CHECK(chest.gid == 27);
        CHECK(chest.name == "chest");
        CHECK(chest.type == "Chest");
        CHECK(chest.size == Size{48, 20});
        CHECK(chest.anchor == Point{0.5F, 0});
        CHECK(propertyOf(chest.properties, "coins").number == 9);
        CHECK(propertyOf(chest.properties, "locked").text == "true");
        CHECK(propertyOf(chest.properties, "wood").text == "oak");
    });
}

TEST_CASE("a template brings in a tileset that the map lacks", "[map]") {
    const Map map =
        Files().map(tmxWith(R"(<objectgroup><object id="1" template=")" +
                            example("parts/chest.tx").string() + R"("/></objectgroup>)"));
    const std::uint32_t gid = map.layers.at(0).objects.at(0).gid;
    CHECK(findTile(map.tilesets, gid).value().details->type == "Chest");
}

TEST_CASE("objects are sorted from the top down unless the layer says otherwise", "[map]") {
    const Map map = Files().map(tmxWith(
        R"(<objectgroup><object id="1" y="9" class="Late"/><object id="2" y="3"/></objectgroup>)"));
    CHECK(map.layers.at(0).objects.at(0).id == 2);
    CHECK(map.layers.at(0).objects.at(1).type == "Late");
}

TEST_CASE("properties come in every type", "[map]") {
    inBothForms("tour", [](const Map& map) {
        CHECK(propertyOf(map.properties, "music").text ==
              example("sounds/cave.ogg").lexically_normal().string());
        CHECK(propertyOf(map.properties, "fog").text == "#ff800040");
        CHECK(propertyOf(map.properties, "gravity").number == 9.5);
        CHECK(propertyOf(map.properties, "story").text == "one\ntwo & three");
        CHECK(propertyOf(propertyOf(map.properties, "boss").members, "speed").number == 2.5);
        CHECK(propertyOf(map.properties, "route").members.at(1).number == 2);
    });
}

TEST_CASE("properties flatten into named values", "[map]") {
    const ValueMap values = valuesOf(readMap(example("tour.tmx")).properties);
    CHECK(values.at("boss.speed") == Value(2.5));
    CHECK(values.at("route.1") == Value(2.0));
    CHECK(values.at("fog") == Value(std::string("#ff800040")));
}

TEST_CASE("a map from before Tiled 1.2 is read", "[map]") {
    const Map map = readMap(example("old.json"));
    CHECK(propertyOf(map.properties, "lives").type == "int");
    CHECK(propertyOf(map.properties, "fog").text == "#102030ff");
    const Tile lava = findTile(map.tilesets, 3).value();
    CHECK(lava.image->file == example("art/ground.png").lexically_normal());
    CHECK(lava.details->type == "Lava");
    CHECK(propertyOf(lava.details->properties, "hurts").text == "true");
}

TEST_CASE("a gid may be written with a decimal point", "[map]") {
    const Map map = Files().map(jsonWith(R"({"width": 2, "height": 1, "data": [0.0, 3.0]})"));
    CHECK(map.layers.at(0).cells == std::vector<Cell>{{1, 0, 3}});
}

TEST_CASE("a byte order mark and Windows line ends change nothing", "[map]") {
    const std::string tmx = tmxWith(
        "<layer width='3' height='2'>\r\n<data encoding='csv'>0,0,0,\r\n0,7,0\r\n</data></layer>");
    const std::string json = jsonWith("{\"width\": 3, \"height\": 2,\r\n\"data\": [0,0,0,0,7,0]}");
    for (const std::string& text : {tmx, json}) {
        CHECK(Files().map("\xEF\xBB\xBF" + text).layers.at(0).cells ==
              std::vector<Cell>{{1, 1, 7}});
    }
}

}  // namespace formats_tests
