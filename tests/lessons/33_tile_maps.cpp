#include <algorithm>
#include <fstream>

#include "harness/world.hpp"
#include "platform/image_file.hpp"
#include "platform/temporary_folder.hpp"

namespace lesson33 {

using namespace engine;
using namespace harness;
using formats::gidFlipsX;
using formats::gidFlipsY;
using formats::gidSwapsAxes;

// A map of 16-pixel cells, 100 wide and 3 high. Its tiles are: 1, plain; 2, solid; 3, a ledge along
// the top, 4 thick; 4, animated as 1 and then 2; and 5, a slope up to the right.
MapAsset mapWith(const std::string& layers) {
    const platform::TemporaryFolder folder;
    std::vector<Color> pixels(80 * 16, "white");
    pixels[1] = "magenta";
    platform::savePng(Image("tiles", 80, 16, pixels), folder.path() / "tiles.png");
    std::ofstream(folder.path() / "map.tmx") << R"(
        <map orientation="orthogonal" width="100" height="3" tilewidth="16" tileheight="16">
         <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="5" columns="5">
          <image source="tiles.png" trans="ff00ff"/>
          <tile id="1"><objectgroup><object width="16" height="16"/></objectgroup></tile>
          <tile id="2"><objectgroup><object width="16" height="4"/></objectgroup></tile>
          <tile id="3"><animation>
           <frame tileid="0" duration="100"/><frame tileid="1" duration="300"/>
          </animation></tile>
          <tile id="4"><objectgroup>
           <object><polygon points="0,16 16,0 16,16"/></object>
          </objectgroup></tile>
         </tileset>)" << layers << "</map>";
    return MapAsset(folder.path() / "map.tmx");
}

// A layer whose bottom row begins with `count` of this gid.
std::string floorOf(std::uint32_t gid, int count, const std::string& attributes = "",
                    const std::string& inside = "") {
    std::string cells;
    for (int index = 0; index < 300; ++index) {
        cells += std::to_string(index >= 200 && index < 200 + count ? gid : 0) + ",";
    }
    return "<layer name='floor' width='100' height='3' " + attributes + ">" + inside +
           "<data encoding='csv'>" + cells + "</data></layer>";
}

void addMap(World& world, const std::string& layers, std::optional<PrefabFactory> prefabs = {}) {
    world.spawn<TileMap>(TileMapOptions{mapWith(layers), std::move(prefabs)});
}

// A body 4 pixels square.
GameObject& addSmallBody(World& world, Vector2 position, const RigidBody::Options& options = {}) {
    GameObject& object = world.scene().instantiate(position);
    object.addComponent<Collider>({.points = shapes::rectangle(4, 4)});
    object.addComponent<RigidBody>(options);
    return object;
}

std::vector<Bounds> mapColliders(World& world) {
    std::vector<Bounds> found;
    for (GameObject* object : world.scene().find("floor")->family()) {
        for (const Ref<Collider>& collider : object->getComponents<Collider>()) {
            found.push_back(collider->bounds());
        }
    }
    return found;
}

using Numbers = std::vector<int>;

Numbers cellsOf(const Bounds& box) {
    const CellRange range = cellsTouching(box, {16, 10});
    return {range.firstColumn, range.firstRow, range.lastColumn, range.lastRow};
}

// Boxes as {left, top, right, bottom}.
using Boxes = std::vector<std::vector<float>>;

// What `mergeBoxes` gives, sorted. The answer must not depend on the order that they come in.
Boxes merged(const Boxes& given) {
    const auto mergeInOrder = [](const Boxes& order) {
        std::vector<Bounds> boxes;
        for (const std::vector<float>& box : order) {
            boxes.push_back({{box[0], box[1]}, {box[2], box[3]}});
        }
        Boxes result;
        for (const Bounds& box : mergeBoxes(boxes)) {
            result.push_back({box.min.x, box.min.y, box.max.x, box.max.y});
        }
        std::sort(result.begin(), result.end());
        return result;
    };
    INFO("the same boxes in the opposite order should merge in the same way");
    CHECK(mergeInOrder({given.rbegin(), given.rend()}) == mergeInOrder(given));
    return mergeInOrder(given);
}

TEST_CASE("a box touches the cells from its first corner's to its last's",
          "[day33][points:1][fn:cellsTouching]") {
    INFO("cells are 16 by 10; the numbers are first column, first row, last column, last row");
    CHECK(cellsOf({{40, 35}, {100, 79}}) == Numbers{2, 3, 6, 7});
    CHECK(cellsOf({{32, 30}, {48, 50}}) == Numbers{2, 3, 3, 5});
}

TEST_CASE("cells left of and above the origin are numbered from minus one",
          "[day33][points:1][fn:cellsTouching]") {
    INFO("round down, not towards zero: x = -0.5 is in column -1");
    CHECK(cellsOf({{-40, -35}, {-0.5F, -11}}) == Numbers{-3, -4, -1, -2});
}

TEST_CASE("only the tiles in view are drawn", "[day33][points:1][fn:cellsTouching]") {
    World world({.size = {100, 60}});
    addMap(world, floorOf(1, 100));
    world.scene().instantiate({850, 30}).addComponent<Camera>();
    const std::vector<Mark> tiles = world.nextPicture().all(Mark::Kind::Image);
    INFO("the view is from x = 800 to 900, which is columns 50 to 56");
    REQUIRE(tiles.size() == 7);
    checkPoints(tiles.front().points, {{0, 32}, {16, 32}, {16, 48}, {0, 48}});
}

TEST_CASE("each flip bit mirrors a point of the tile in its own way",
          "[day33][points:1][fn:flipInTile]") {
    CHECK(flipInTile({0.1F, 0.3F}, 7) == near({0.1F, 0.3F}));
    CHECK(flipInTile({0.1F, 0.3F}, 7 | gidFlipsX) == near({0.9F, 0.3F}));
    CHECK(flipInTile({0.1F, 0.3F}, 7 | gidFlipsY) == near({0.1F, 0.7F}));
    CHECK(flipInTile({0.1F, 0.3F}, 7 | gidSwapsAxes) == near({0.3F, 0.1F}));
    CHECK(flipInTile({0.1F, 0.3F}, 7 | gidFlipsX | gidFlipsY) == near({0.9F, 0.7F}));
}

TEST_CASE("the diagonal flip comes before the other two", "[day33][points:1][fn:flipInTile]") {
    INFO("swapping the axes and then flipping x is a quarter turn clockwise");
    CHECK(flipInTile({0.1F, 0.3F}, gidSwapsAxes | gidFlipsX) == near({0.7F, 0.1F}));
    CHECK(flipInTile({0.1F, 0.3F}, gidSwapsAxes | gidFlipsY) == near({0.3F, 0.9F}));
    CHECK(flipInTile({0.1F, 0.3F}, gidSwapsAxes | gidFlipsX | gidFlipsY) == near({0.7F, 0.9F}));
}

TEST_CASE("a flipped tile's collider flips with it", "[day33][points:1][fn:flipInTile]") {
    World world;
    addMap(world, floorOf(3 | gidFlipsY, 1));
    addSmallBody(world, {8, 0});
    world.step();
    const std::vector<Bounds> colliders = mapColliders(world);
    INFO("the ledge at y 0..4 of its tile should now be at 12..16; the tile begins at y = 32");
    REQUIRE(colliders.size() == 1);
    CHECK(colliders[0].min == near({0, 44}));
    CHECK(colliders[0].max == near({16, 48}));
}

TEST_CASE("each frame of a tile's animation lasts its own time and then it loops",
          "[day33][points:1][fn:animatedTileId]") {
    const std::vector<formats::TileFrame> frames{{7, 100}, {3, 250}, {9, 50}};
    const std::vector<std::pair<std::int64_t, int>> expected{
        {0, 7},   {99, 7},  {100, 3}, {349, 3}, {350, 9},
        {399, 9}, {400, 7}, {500, 3}, {799, 9}, {4'000'000'000'360, 9}};
    for (const auto& moment : expected) {
        INFO("tiles 7, 3 and 9 last 100, 250 and 50 ms; the time is " << moment.first << " ms");
        CHECK(animatedTileId(frames, moment.first) == moment.second);
    }
}

TEST_CASE("a tile's frame that takes no time is skipped", "[day33][points:1][fn:animatedTileId]") {
    using Frames = std::vector<formats::TileFrame>;
    CHECK(animatedTileId(Frames{{7, 0}, {3, 1}, {9, 0}}, 0) == 3);
    INFO("when no frame takes any time, the first shows, and nothing is divided by zero");
    CHECK(animatedTileId(Frames{{7, 0}, {3, 0}}, 25) == 7);
}

TEST_CASE("a tile object stands on its position and a rectangle hangs from it",
          "[day33][points:1][fn:centerOfObject]") {
    PrefabFactory prefabs;
    prefabs.add<GameObject>("Thing");
    World world;
    addMap(world, R"(<objectgroup>
        <object name="tile" type="Thing" gid="1" x="64" y="96" width="32" height="32"/>
        <object name="box" type="Thing" x="64" y="96" width="32" height="32"/></objectgroup>)",
           prefabs);
    CHECK(centerOf(world.nextPicture().only(Mark::Kind::Image)) == near({80, 80}));
    CHECK(world.scene().find("tile")->worldPosition() == near({80, 80}));
    CHECK(world.scene().find("box")->worldPosition() == near({80, 112}));
}

TEST_CASE("a map's object turns about its anchor", "[day33][points:1][fn:centerOfObject]") {
    formats::MapObject object{.position = {100, 50}, .size = {40, 10}, .anchor = {1, 0.25F}};
    CHECK(centerOfObject(object) == near({80, 52.5F}));
    object.rotation = pi / 2;
    INFO("a quarter turn clockwise takes the step (-20, 2.5) to (-2.5, -20)");
    CHECK(centerOfObject(object) == near({97.5F, 30}));
}

TEST_CASE("boxes in a row join unless there is a gap", "[day33][points:2][fn:mergeBoxes]") {
    CHECK(merged({{2, 1, 4, 3}, {9, 1, 11, 3}, {0, 1, 2, 3}, {4, 1, 8, 3}}) ==
          Boxes{{0, 1, 8, 3}, {9, 1, 11, 3}});
    INFO("boxes that overlap join too, and one that is inside another adds nothing");
    CHECK(merged({{0, 1, 9, 3}, {2, 1, 4, 3}, {7, 1, 12, 3}}) == Boxes{{0, 1, 12, 3}});
    CHECK(merged({}).empty());
}

TEST_CASE("boxes join only if the result is still a box", "[day33][points:1][fn:mergeBoxes]") {
    INFO("only the first two have both the same top and the same bottom");
    CHECK(merged({{0, 1, 2, 5}, {2, 1, 4, 5}, {4, 1, 6, 7}, {6, 3, 8, 7}}) ==
          Boxes{{0, 1, 4, 5}, {4, 1, 6, 7}, {6, 3, 8, 7}});
    INFO("a box of another height must not keep its two neighbours apart");
    CHECK(merged({{0, 1, 4, 5}, {1, 1, 3, 2}, {4, 1, 8, 5}}) == Boxes{{0, 1, 8, 5}, {1, 1, 3, 2}});
}

TEST_CASE("rows are joined first and then stacked", "[day33][points:2][fn:mergeBoxes]") {
    INFO("two rows of two, above a row of three, should be a block on a strip");
    CHECK(merged({{0, 0, 2, 3},
                  {2, 0, 4, 3},
                  {0, 3, 2, 6},
                  {2, 3, 4, 6},
                  {0, 6, 2, 9},
                  {2, 6, 4, 9},
                  {4, 6, 6, 9}}) == Boxes{{0, 0, 4, 6}, {0, 6, 6, 9}});
    INFO("two pillars stack separately, and not across a gap");
    CHECK(merged({{0, 0, 2, 3}, {5, 0, 7, 3}, {0, 3, 2, 6}, {5, 3, 7, 6}, {0, 7, 2, 9}}) ==
          Boxes{{0, 0, 2, 6}, {0, 7, 2, 9}, {5, 0, 7, 6}});
}

TEST_CASE("a body slides along a tiled floor that is only ever a few colliders",
          "[day33][points:1][fn:mergeBoxes]") {
    World world({.fps = 10, .size = {64, 64}});
    addMap(world, floorOf(2, 100));
    GameObject& body = addSmallBody(world, {450, 30}, {.velocity = {100, 0}, .gravity = {0, 500}});
    world.step(10);
    CHECK(body.worldPosition() == near({550, 30}, 2));
    INFO("there should be one collider for each chunk, of 512 pixels, that is near the body");
    CHECK(mapColliders(world).size() == 2);
    body.transform().position = {1280, 30};
    world.step(5);
    CHECK(body.worldPosition() == near({1330, 30}, 2));
    CHECK(mapColliders(world).size() == 1);
}

TEST_CASE("a hidden solid layer stops a body with its plain tiles",
          "[day33][points:1][fn:cellsTouching]") {
    World world({.fps = 10});
    addMap(world,
           floorOf(1, 4, "visible='0' offsety='10'",
                   "<properties><property name='solid' type='bool' value='true'/></properties>"));
    GameObject& body = addSmallBody(world, {30, 20}, {.gravity = {0, 500}});
    world.step(6);
    CHECK(body.worldPosition() == near({30, 40}, 0.5F));
    CHECK(world.picture().all(Mark::Kind::Image).empty());
}

TEST_CASE("a slope keeps its shape and flips with its tile", "[day33][points:1][fn:flipInTile]") {
    World world;
    addMap(world, floorOf(5 | gidFlipsX, 1));
    addSmallBody(world, {8, 0});
    world.step();
    const std::vector<GameObject*>& chunks = world.scene().find("floor")->children();
    const auto isSolidAt = [&](Vector2 point) {
        return std::any_of(chunks.begin(), chunks.end(), [&](const GameObject* chunk) {
            const Ref<Collider> slope = chunk->getComponent<Collider>();
            return slope && slope->contains(point);
        });
    };
    CHECK(isSolidAt({2, 38}));
    CHECK_FALSE(isSolidAt({14, 38}));
}

TEST_CASE("a tile is drawn with its layer's style and its animation's frame",
          "[day33][points:1][fn:animatedTileId]") {
    World world({.fps = 20});
    addMap(world, floorOf(4, 1, "offsetx='5' offsety='7' opacity='0.5' tintcolor='#ff8000'"));
    const Mark first = world.nextPicture().only(Mark::Kind::Image);
    CHECK(first.points.at(0) == near({5, 39}));
    CHECK(first.color == Color(255, 128, 0, 128));
    CHECK(first.source.x == 0);
    world.step(2);
    CHECK(world.picture().only(Mark::Kind::Image).source.x == 16);
}

TEST_CASE("a picture layer lags behind the camera by its parallax", "[day33]") {
    World world({.size = {200, 100}});
    addMap(world, R"(<imagelayer offsetx="300" parallaxx="0.25" parallaxy="0">
        <image source="tiles.png" trans="ff00ff"/></imagelayer>)");
    world.scene().instantiate({1000, 70}).addComponent<Camera>();
    const Mark picture = world.nextPicture().only(Mark::Kind::Image);
    CHECK(picture.points.at(0) == near({100 + 300 - 250, 50}));
    INFO("the map names magenta as transparent");
    CHECK(picture.image.data()->pixels.at(0).alpha == 255);
    CHECK(picture.image.data()->pixels.at(1).alpha == 0);
}

TEST_CASE("a prefab is given its map object's properties and size", "[day33]") {
    Values given;
    PrefabFactory prefabs;
    prefabs.add("Lift", {.make = [&](const Values& values) {
                    given = values;
                    return std::make_unique<GameObject>();
                }});
    World world;
    addMap(world, R"(<objectgroup><object type="Lift" width="48" height="8"><properties>
        <property name="stops" type="int" value="3"/><property name="up" type="bool" value="true"/>
        </properties></object></objectgroup>)",
           prefabs);
    world.step();
    CHECK(given.integer("stops") == 3);
    CHECK(given.flag("up"));
    CHECK(given.number("width") == 48);
}

TEST_CASE("a map object with a misspelt class is an error that lists the prefabs", "[day33]") {
    PrefabFactory prefabs;
    prefabs.add<GameObject>("Coin");
    World world;
    addMap(world, "<objectgroup><object id='12' type='Cion'/></objectgroup>", prefabs);
    const std::string error = errorFrom([&] { world.step(); });
    CHECK(mentions(error, "object 12"));
    CHECK(mentions(error, "Coin"));
}

TEST_CASE("scenery is drawn where the map puts it and moves with the map", "[day33]") {
    World world;
    GameObject& map = world.scene().instantiate({200, 100});
    map.addComponent<TileMap>({mapWith(R"(<objectgroup opacity="0.5">
        <object gid="1" x="10" y="40" width="32" height="16" rotation="90"/>
        <object gid="1" x="50" y="40" width="16" height="16" visible="0"/>
        <object x="100" y="20" width="80" height="60">
         <text pixelsize="10" color="#ff0000" halign="right" valign="bottom">Exit</text></object>
        <object type="Sign" x="0" y="100" width="80" height="60">
         <text pixelsize="20" halign="center" valign="center">Shop</text></object>
        </objectgroup>)")});
    const Picture picture = world.nextPicture();
    CHECK(centerOf(picture.only(Mark::Kind::Image)) == near({218, 156}));
    const Mark label = picture.textWith("Exit");
    CHECK(label.points[2] == near({380, 180}));
    CHECK(label.fontSize == about(10));
    CHECK(label.color == Color(255, 0, 0, 128));
    CHECK(centerOf(picture.textWith("Shop")) == near({240, 230}));
}

TEST_CASE("a distant tile layer shows the cells that have been shifted into view", "[day33]") {
    World world({.size = {64, 64}});
    addMap(world, floorOf(1, 4, "parallaxx='0.25'"));
    world.scene().instantiate({128, 32}).addComponent<Camera>();
    CHECK(world.nextPicture().all(Mark::Kind::Image).size() == 4);
}

TEST_CASE("a repeating picture covers the whole view", "[day33]") {
    World world({.size = {150, 30}});
    addMap(world,
           R"(<imagelayer repeatx="1" repeaty="1"><image source="tiles.png"/></imagelayer>)");
    const std::vector<Mark> copies = world.nextPicture().all(Mark::Kind::Image);
    CHECK(std::ranges::any_of(copies, [](const Mark& copy) { return isInside({1, 1}, copy); }));
}

TEST_CASE("a solid tile is a whole box and is there before a wide or fast body arrives",
          "[day33]") {
    World world;
    addMap(world, floorOf(2, 100));
    GameObject& body = addSmallBody(world, {800, -50});
    world.step();
    REQUIRE(mapColliders(world).size() == 1);
    const auto chunks = world.scene().find("floor")->children();
    CHECK(std::ranges::any_of(chunks, [](const GameObject* chunk) {
        const Ref<Collider> box = chunk->getComponent<Collider>();
        return box && box->contains({513, 47});
    }));
    body.transform().scale = {150, 1};
    world.step();
    CHECK(mapColliders(world).size() == 3);
    body.transform().scale = {1, 1};
    body.getComponent<RigidBody>()->velocity = {3000, 0};
    world.step();
    CHECK(mapColliders(world).size() == 2);
    CHECK(world.scene().physics().movable().size() == 1);
}

TEST_CASE("a prefab is turned as its map object is", "[day33]") {
    PrefabFactory prefabs;
    prefabs.add<GameObject>("Sign");
    World world;
    addMap(world, "<objectgroup><object name='sign' type='Sign' rotation='90'/></objectgroup>",
           prefabs);
    world.step();
    CHECK(world.scene().find("sign")->transform().rotation == about(pi / 2));
}

TEST_CASE("a map loads as an asset of its own", "[day33]") {
    const platform::TemporaryFolder folder;
    std::ofstream(folder.path() / "bare.tmx")
        << R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"/>)";
    World world;
    CHECK(world.context().assets.get<MapAsset>(folder.path() / "bare.tmx").data().cellWidth == 8);
}

TEST_CASE("an object's own opacity multiplies its layer's", "[day33]") {
    World world;
    addMap(world, R"(<objectgroup opacity="0.8">
        <object gid="1" x="10" y="40" width="16" height="16" opacity="0.5"/></objectgroup>)");
    CHECK(world.nextPicture().only(Mark::Kind::Image).color.alpha == about(102, 1));
}

}  // namespace lesson33
