#include "harness/world.hpp"

namespace lesson05 {
using namespace engine;
using namespace harness;

const std::vector<Vector2> wedge{{0, 0}, {4, 0}, {0, 2}};

TEST_CASE("a quarter turn takes right to down and down to left",
          "[day05][points:1][fn:Vector2::rotated]") {
    CHECK(Vector2{3, 0}.rotated(pi / 2) == near({0, 3}));
    CHECK(Vector2{0, 2}.rotated(pi / 2) == near({-2, 0}));
}

TEST_CASE("a vector turns by any angle and keeps its length",
          "[day05][points:1][fn:Vector2::rotated]") {
    CHECK(Vector2{10, 4}.rotated(pi / 6) == near({6.660F, 8.464F}));
    CHECK(Vector2{10, 4}.rotated(-pi / 6) == near({10.660F, -1.536F}));
    CHECK(Vector2{10, 4}.rotated(0) == near({10, 4}));
}

TEST_CASE("a transform scales before it rotates", "[day05][points:2][fn:Transform::apply]") {
    const Transform transform{.rotation = pi / 2, .scale = {10, 1}};
    INFO("stretch along the object's own x axis first, and only then turn it");
    CHECK(transform.apply({1, 0}) == near({0, 10}));
    CHECK(transform.apply({0, 1}) == near({-1, 0}));
}

TEST_CASE("a transform moves last", "[day05][points:1][fn:Transform::apply]") {
    const Transform transform{.position = {100, 50}, .rotation = pi / 2, .scale = {2, -3}};
    INFO("the position itself should be neither scaled nor turned");
    CHECK(transform.apply({0, 0}) == near({100, 50}));
    CHECK(transform.apply({5, 4}) == near({112, 60}));
}

TEST_CASE("a component draws in its object's own space",
          "[day05][points:2][fn:Transform::applyToCanvas]") {
    World world;
    Probe& probe = world.spawn<Probe>();
    probe.transform() = {.position = {100, 50}, .rotation = pi / 2, .scale = {10, -3}};
    probe.whenDrawn = [](Canvas& canvas) { fillPolygon(canvas, wedge, {}, "red"); };
    INFO("the canvas should scale a point, then rotate it, then move it");
    checkPoints(world.nextPicture().onlyFill("red").points, {{100, 50}, {100, 90}, {106, 50}});
}

TEST_CASE("one object's transform does not move the next",
          "[day05][points:1][fn:Transform::applyToCanvas][fn:Polygon::draw]") {
    World world;
    world.scene().instantiate({10, 20}).addComponent<Polygon>({.points = wedge, .fill = "red"});
    world.scene().instantiate({300, 7}).addComponent<Polygon>({.points = wedge, .fill = "blue"});
    const Picture picture = world.nextPicture();
    checkPoints(picture.onlyFill("red").points, {{10, 20}, {14, 20}, {10, 22}});
    checkPoints(picture.onlyFill("blue").points, {{300, 7}, {304, 7}, {300, 9}});
}

TEST_CASE("a Polygon is filled and then outlined", "[day05][points:2][fn:Polygon::draw]") {
    World world;
    world.scene().instantiate().addComponent<Polygon>(
        {.points = wedge, .fill = "gold", .stroke = "navy", .lineWidth = 3});
    const Picture picture = world.nextPicture();
    checkPoints(picture.onlyFill("gold").points, wedge);
    const Mark outline = picture.only(Mark::Kind::Stroke);
    checkPoints(outline.points, wedge);
    CHECK(outline.color == Color("navy"));
    CHECK(outline.lineWidth == about(3));
    INFO("the outline should be drawn last, or the fill hides half of it");
    CHECK(picture.marks.back().kind == Mark::Kind::Stroke);
}

TEST_CASE("a Polygon shows its options as they are now", "[day05][points:1][fn:Polygon::draw]") {
    World world;
    Polygon& polygon = world.spawn<Polygon>();
    CHECK(world.nextPicture().fillColors().empty());
    polygon.points = wedge;
    polygon.fill = "lime";
    checkPoints(world.nextPicture().onlyFill("lime").points, wedge);
    INFO("by default the stroke is transparent");
    CHECK(world.picture().all(Mark::Kind::Stroke).empty());
}

TEST_CASE("instantiate places an object and passes on its arguments", "[day05]") {
    struct Coin : GameObject {
        explicit Coin(int worth) : value(worth) {}
        int value;
    };
    World world;
    const Coin& coin = world.scene().instantiate<Coin>({3, 4}, 25);
    CHECK(coin.transform().position == near({3, 4}));
    CHECK(coin.value == 25);
}

}  // namespace lesson05
