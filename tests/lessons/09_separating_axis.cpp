#include <algorithm>

#include "harness/world.hpp"

namespace lesson09 {
using namespace engine;
using namespace harness;
using Corners = std::vector<Vector2>;

Corners square(float x, float y) {
    return {{x - 1, y - 1}, {x + 1, y - 1}, {x + 1, y + 1}, {x - 1, y + 1}};
}

// The answer must not depend on which polygon comes first, on its winding, or on its first corner.
void checkOverlap(Corners a, const Corners& b, bool expected) {
    for (int winding = 0; winding < 2; ++winding) {
        for (std::size_t start = 0; start < a.size(); ++start) {
            INFO("with one polygon starting at " << a[0] << " and going on to " << a[1]);
            CHECK(overlaps(a, b) == expected);
            CHECK(overlaps(b, a) == expected);
            std::rotate(a.begin(), a.begin() + 1, a.end());
        }
        std::reverse(a.begin(), a.end());
    }
}

TEST_CASE("an orthogonal vector is a quarter turn clockwise",
          "[day09][points:1][fn:Vector2::orthogonal]") {
    CHECK(Vector2::right().orthogonal() == near(Vector2::down()));
    CHECK(Vector2{3, -7}.orthogonal() == near({7, 3}));
}

TEST_CASE("a shadow runs from the least dot product to the greatest",
          "[day09][points:2][fn:project]") {
    const Corners corners{{1, 2}, {5, 3}, {2, 7}, {3, 3}};
    CHECK(project(corners, {1, 0}).min == about(1));
    CHECK(project(corners, {1, 0}).max == about(5));
    INFO("the axis is used as it is given, and every dot product may be negative");
    CHECK(project(corners, {-2, -1}).min == about(-13));
    CHECK(project(corners, {-2, -1}).max == about(-4));
    INFO("no points cast an empty shadow");
    CHECK(project({}, {1, 0}).min > project({}, {1, 0}).max);
}

TEST_CASE("shadows are apart if one ends by the time that the other begins",
          "[day09][points:1][fn:areApart]") {
    CHECK(areApart({0, 2}, {3, 7}));
    CHECK(areApart({3, 7}, {0, 2}));
    CHECK(areApart({0, 3}, {3, 7}));
    CHECK(areApart({3, 7}, {0, 3}));
    CHECK_FALSE(areApart({0, 4}, {3, 7}));
    CHECK_FALSE(areApart({3, 7}, {0, 4}));
    CHECK_FALSE(areApart({4, 5}, {3, 7}));
}

TEST_CASE("polygons overlap unless some axis separates them", "[day09][points:2][fn:overlaps]") {
    checkOverlap(square(0, 0), square(1.5F, 0.5F), true);
    checkOverlap(square(0, 0), square(2.5F, 0.5F), false);
    checkOverlap(square(0, 0), square(0.5F, -2.5F), false);
    INFO("these overlap too: one inside the other, and a cross with no corner inside");
    checkOverlap(square(0, 0), {{-9, -9}, {9, -9}, {0, 9}}, true);
    checkOverlap(square(0, 0), {{-5, -0.5F}, {5, -0.5F}, {5, 0.5F}, {-5, 0.5F}}, true);
}

TEST_CASE("every edge of both polygons gives an axis", "[day09][points:2][fn:overlaps]") {
    const Corners ramp{{0, 0}, {10, 0}, {0, 6}};
    INFO("only the triangle's sloping edge shows the gap");
    checkOverlap(ramp, square(7, 4), false);
    checkOverlap(ramp, square(5, 3), true);
}

TEST_CASE("shapes that only touch do not overlap", "[day09][points:1][fn:overlaps][fn:areApart]") {
    checkOverlap(square(0, 0), square(2, 0), false);
    checkOverlap(square(0, 0), square(2, 2), false);
    checkOverlap({{0, 0}, {4, 0}, {0, 4}}, {{4, 4}, {4, 0}, {0, 4}}, false);
    checkOverlap(square(0, 0), square(1.99F, 0), true);
}

TEST_CASE("a repeated corner changes nothing", "[day09][points:1][fn:overlaps]") {
    const Corners stutter{{0, 0}, {10, 0}, {10, 0}, {0, 6}};
    INFO("an edge of no length gives no axis: skip it, and go on to the next");
    checkOverlap(stutter, square(5, 3), true);
    checkOverlap(stutter, square(7, 4), false);
}

TEST_CASE("polygons with no corners or no edges overlap nothing",
          "[day09][points:1][fn:overlaps]") {
    CHECK(overlaps(square(0, 0), square(0, 0)));
    CHECK_FALSE(overlaps({}, square(0, 0)));
    CHECK_FALSE(overlaps({}, {}));
    CHECK_FALSE(overlaps(Corners(3, {1, 1}), Corners(3, {50, 50})));
}

TEST_CASE("a point is inside a polygon or on or beyond its outline",
          "[day09][points:1][fn:contains]") {
    const Corners hexagon{{2, 1}, {2, 2}, {1, 3}, {0, 2}, {0, 1}, {1, 0}};
    CHECK(contains(hexagon, {1, 1.1F}));
    CHECK_FALSE(contains(hexagon, {0.2F, 0.2F}));
    CHECK_FALSE(contains(hexagon, {2, 1.5F}));
    CHECK_FALSE(contains({}, {0, 0}));
}

TEST_CASE("a Collider has its Polygon's shape and follows its transform",
          "[day09][points:1][fn:overlaps][fn:contains]") {
    World world;
    GameObject& plank = world.scene().instantiate({100, 50});
    const Collider& wide = plank.addComponent<Collider>();
    plank.addComponent<Polygon>({.points = square(0, 0)});
    plank.transform().scale = {-20, 1};
    Collider& small =
        world.scene().instantiate({100, 65}).addComponent<Collider>({.points = square(0, 0)});
    CHECK(wide.contains({115, 50}));
    CHECK_FALSE(wide.overlaps(small));
    plank.transform().rotation = pi / 2;
    CHECK_FALSE(wide.contains({115, 50}));
    CHECK(wide.overlaps(small));
    small.setPoints(square(30, 0));
    CHECK_FALSE(wide.overlaps(small));
}

TEST_CASE("a Collider with no shape or no size is never hit", "[day09]") {
    World world;
    const Collider& empty = world.spawn<Collider>();
    const Collider& flat =
        world.scene().instantiate().addComponent<Collider>({.points = square(0, 0)});
    flat.transform().scale = {0, 0};
    world.step();
    CHECK_FALSE(empty.contains({0, 0}));
    CHECK_FALSE(flat.contains({0, 0}));
    CHECK_FALSE(empty.overlaps(flat));
}

}  // namespace lesson09
