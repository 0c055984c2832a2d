#include <algorithm>

#include "harness/bodies.hpp"

namespace lesson28 {
using namespace engine;
using namespace harness;
using Boxes = std::vector<Bounds>;
using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

// Whole numbers, so that many boxes exactly touch.
Boxes scattered(int count, int width, Vector2 corner = {}) {
    Random random(count);
    const auto upTo = [&](int most) { return static_cast<float>(random.integer(0, most)); };
    Boxes boxes(count);
    for (Bounds& box : boxes) {
        box.min = corner + Vector2{upTo(width), upTo(width)};
        box.max = box.min + Vector2{upTo(9), upTo(9)};
    }
    return boxes;
}

Boxes withGiants() {
    Boxes boxes = scattered(100, 120, {-60, -60});
    boxes.push_back({{-1e30F, -1e30F}, {1e30F, 1e30F}});
    boxes.push_back({{-5000, 3}, {5000, 4}});
    boxes.push_back({{20, -5000}, {21, 5000}});
    boxes.push_back({{0.001F, 0.001F}, {0.002F, 0.002F}});
    return boxes;
}

BroadPhase builtFrom(const Boxes& boxes) {
    BroadPhase broadPhase;
    broadPhase.build(boxes);
    return broadPhase;
}

void checkPairs(const Boxes& boxes) {
    Pairs expected;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            if (boxes[a].meets(boxes[b])) {
                expected.emplace_back(a, b);
            }
        }
    }
    Pairs found;
    std::size_t others = 0;
    builtFrom(boxes).forEachPair([&](std::uint32_t a, std::uint32_t b) {
        if (boxes.at(a).meets(boxes.at(b))) {
            found.emplace_back(std::min(a, b), std::max(a, b));
        } else {
            ++others;
        }
    });
    std::sort(found.begin(), found.end());
    INFO(expected.size() << " pairs meet, and each should be visited once: there were "
                         << found.size() << " such visits");
    CHECK((found == expected));
    INFO("few other pairs should be visited: at most four for each box");
    CHECK(others <= 4 * boxes.size());
}

void checkNear(const Boxes& boxes, const Boxes& queries) {
    const BroadPhase broadPhase = builtFrom(boxes);
    std::size_t mistakes = 0;
    std::size_t others = 0;
    for (const Bounds& query : queries) {
        std::vector<int> visits(boxes.size());
        broadPhase.forEachNear(query, [&](std::uint32_t index) { ++visits.at(index); });
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            mistakes += query.meets(boxes[index]) && visits[index] != 1 ? 1 : 0;
            others += query.meets(boxes[index]) ? 0 : visits[index];
        }
    }
    INFO("each box that meets the query should be visited exactly once, and few others at all");
    CHECK(mistakes == 0);
    CHECK(others <= 20 * queries.size());
}

TEST_CASE("the broad phase finds every pair once and few others",
          "[day28][points:3][fn:BroadPhase::forEachPair]") {
    checkPairs(scattered(200, 130));
    checkPairs({});
    checkPairs(scattered(3, 2));
}

TEST_CASE("the broad phase copes with huge and tiny boxes together",
          "[day28][points:1][fn:BroadPhase::forEachPair]") {
    checkPairs(withGiants());
}

TEST_CASE("the broad phase copes with far places and one spot and one column",
          "[day28][points:1][fn:BroadPhase::forEachPair]") {
    checkPairs(scattered(100, 100, {-3e6F, 8e6F}));
    checkPairs(scattered(40, 0));
    Boxes column(100);
    for (std::size_t index = 0; index < column.size(); ++index) {
        column[index] = {{0, 10.0F * index}, {10, 10.0F * index + 10}};
    }
    checkPairs(column);
}

TEST_CASE("a query finds every box that it meets once and few others",
          "[day28][points:2][fn:BroadPhase::forEachNear]") {
    checkNear(scattered(200, 100), scattered(60, 100));
    checkNear({}, scattered(2, 10));
}

TEST_CASE("a query finds long boxes that begin far to its left",
          "[day28][points:1][fn:BroadPhase::forEachNear]") {
    checkNear(withGiants(), withGiants());
}

TEST_CASE("an object with a draw radius is skipped only while it is out of sight",
          "[day28][points:2][fn:Scene::canSee]") {
    World world;
    Probe& probe = world.spawn<Probe>();
    probe.gameObject().drawRadius = 10;
    const auto isDrawn = [&](const Transform& pose) {
        bool wasDrawn = false;
        probe.transform() = pose;
        probe.whenDrawn = [&](Canvas& /*canvas*/) { wasDrawn = true; };
        world.step();
        return wasDrawn;
    };
    for (const auto& [edge, out] : {std::pair(Vector2{0, 300}, Vector2::left()),
                                    {{800, 300}, Vector2::right()},
                                    {{400, 0}, Vector2::up()},
                                    {{400, 600}, Vector2::down()}}) {
        CHECK(isDrawn({edge + out * 9}));
        CHECK_FALSE(isDrawn({edge + out * 21}));
        CHECK(isDrawn({edge + out * 49, 0, {-5, 5}}));
        CHECK(isDrawn({edge + out * 49, pi / 2, {5, -5}}));
    }
    world.spawn<Camera>().transform().position = {5000, 0};
    CHECK(isDrawn({{5000, 0}}));
    CHECK_FALSE(isDrawn({{400, 300}}));
    INFO("UI does not go through the camera");
    probe.gameObject().layer = "ui";
    CHECK(isDrawn({{400, 300}}));
}

TEST_CASE("a sheared object is drawn while any of it is in sight",
          "[day28][points:1][fn:Scene::canSee]") {
    World world;
    GameObject& parent = world.scene().instantiate({-38, 300});
    parent.transform().scale = {4, 1};
    GameObject& child = world.spawn<Circle>(CircleOptions{.radius = 10}).gameObject();
    child.drawRadius = 10;
    child.transform().rotation = pi / 4;
    child.setParent(&parent);
    INFO("its axes are only 2.9 long, but it reaches 4 radii across");
    CHECK(world.nextPicture().fillColors().size() == 1);
    parent.transform().position.x = -100;
    CHECK(world.nextPicture().fillColors().empty());
}

TEST_CASE("a static collider stops bodies until it is disabled or destroyed", "[day28]") {
    World world;
    const auto addShelf = [&](float y) -> Collider& {
        return world.scene().instantiate({0, y}).addComponent<Collider>(
            {.points = boxAt({}, {40, 10}), .isStatic = true});
    };
    Collider& upper = addShelf(10);
    const RigidBody& body = addBody(world, {}, {.gravity = {0, 900}}, {10, 10});
    world.step(5);
    CHECK(placeOf(body) == near({0, 0}, skin));
    const Collider& lower = addShelf(30);
    upper.enabled = false;
    world.step(20);
    CHECK(placeOf(body) == near({0, 20}, skin));
    lower.gameObject().destroy();
    world.step(20);
    CHECK(placeOf(body).y > 40);
}

TEST_CASE("F1 shows colliders and counts over any game", "[day28]") {
    World world;
    addWall(world, {100, 100}, {40, 20});
    addBody(world, {100, 89.5F});
    CHECK_FALSE(world.nextPicture().shows("frame"));
    world.play("tap F1");
    CHECK(world.picture().numberAfter("objects") == 2);
    CHECK(world.picture().numberAfter("touching") == 1);
    CHECK(boxOf(world.picture().all(Mark::Kind::Stroke).at(0)).width == about(40));
    world.play("tap F1");
    CHECK_FALSE(world.picture().shows("frame"));
}

TEST_CASE("the overlay draws circles and contacts and families through the camera", "[day28]") {
    World world;
    world.scene().instantiate({100, 100}).addComponent<Camera>({.zoom = 2});
    addWall(world, {100, 100}, {40, 20});
    addBody(world, {100, 89.5F});
    GameObject& sensor = world.scene().instantiate({60, 0});
    sensor.addComponent<Collider>({.radius = 10, .isTrigger = true});
    sensor.setParent(&world.scene().instantiate({100, 50}));
    world.scene().instantiate({9000, 0}).addComponent<Collider>({.radius = 10, .isTrigger = true});
    world.play("tap F1");
    const auto onlyStroke = [&](Color color) {
        Picture picture = world.picture();
        std::erase_if(picture.marks, [&](const Mark& mark) { return mark.color != color; });
        return picture.only(Mark::Kind::Stroke);
    };
    CHECK(centerOf(onlyStroke("yellow")) == near({520, 200}));
    CHECK(boxOf(onlyStroke("yellow")).width == about(40));
    CHECK(centerOf(onlyStroke("cyan")) == near({460, 200}));
    CHECK(centerOf(onlyStroke("red")) == near({400, 280}, 2));
    CHECK(boxOf(onlyStroke("red")).height == about(24));
    const Mark panel = world.picture().only(Mark::Kind::Fill);
    for (const Mark& line : world.picture().all(Mark::Kind::Text)) {
        CHECK((isInside(line.points[0], panel) && isInside(line.points[2], panel)));
        CHECK(line.color == Color("white"));
    }
}

}  // namespace lesson28
