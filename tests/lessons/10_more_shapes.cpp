#include <algorithm>

#include "harness/world.hpp"

namespace lesson10 {
using namespace engine;
using namespace harness;

// A cup, open at the top: 30 wide and 20 tall, with a hollow from (10, 0) to (20, 15).
const Outline cup{{0, 0}, {10, 0}, {10, 15}, {20, 15}, {20, 0}, {30, 0}, {30, 20}, {0, 20}};

Shape disc(Vector2 center, float radius) {
    return {.points = {center}, .radius = radius};
}

void checkShapes(const Shape& a, const Shape& b, bool expected) {
    CHECK(shapesOverlap(a, b) == expected);
    CHECK(shapesOverlap(b, a) == expected);
}

Collider& place(World& world, Vector2 position, const Collider::Options& options) {
    return world.scene().instantiate(position).addComponent<Collider>(options);
}

TEST_CASE("bounds are the smallest upright box around some points",
          "[day10][points:1][fn:boundsOf]") {
    const Bounds box = boundsOf(Outline{{3, -2}, {7, -9}, {4, -1}});
    CHECK(box.min == near({3, -9}));
    CHECK(box.max == near({7, -1}));
    INFO("with no points the box is inside out, so that it meets nothing");
    CHECK(boundsOf({}).min.x == infinity);
    CHECK(boundsOf({}).max.y == -infinity);
}

TEST_CASE("the closest point of an outline is on an edge or at a corner",
          "[day10][points:2][fn:closestOnOutline]") {
    const Outline wedge{{2, 1}, {12, 1}, {2, 11}};
    CHECK(closestOnOutline(wedge, {6, -3}) == near({6, 1}));
    CHECK(closestOnOutline(wedge, {11, 8}) == near({8, 5}));
    CHECK(closestOnOutline(wedge, {-4, 7}) == near({2, 7}));
    INFO("an edge stops at its corners");
    CHECK(closestOnOutline(wedge, {20, -1}) == near({12, 1}));
    CHECK(closestOnOutline(wedge, {-5, -1}) == near({2, 1}));
    CHECK(closestOnOutline(wedge, {1, 30}) == near({2, 11}));
    INFO("from inside it is still a point of the outline; and an edge may have no length");
    CHECK(closestOnOutline(wedge, {3, 5}) == near({2, 5}));
    CHECK(closestOnOutline(Outline{{4, 5}}, {1, 1}) == near({4, 5}));
    CHECK(closestOnOutline(Outline{{0, 0}, {0, 0}, {8, 0}}, {3, 2}) == near({3, 0}));
}

TEST_CASE("circles overlap when they are closer than their radii together",
          "[day10][points:1][fn:shapesOverlap]") {
    checkShapes(disc({1, 2}, 2), disc({4, 6}, 3.1F), true);
    checkShapes(disc({1, 2}, 2), disc({4, 6}, 3), false);
    checkShapes(disc({1, 2}, 0.5F), disc({1, 2}, 0.25F), true);
}

TEST_CASE("a circle overlaps a polygon that it reaches or is inside",
          "[day10][points:2][fn:shapesOverlap][fn:closestOnOutline]") {
    const Shape box{{{0, 0}, {40, 0}, {40, 20}, {0, 20}}};
    checkShapes(disc({10, -4}, 5), box, true);
    checkShapes(disc({10, -5}, 5), box, false);
    checkShapes(disc({20, 10}, 1), box, true);
    checkShapes(disc({0.7F, 0.7F}, 0.25F), {{{0.5F, 0.5F}, {0.75F, 0.5F}, {0.75F, 1}, {0.5F, 1}}},
                true);
    checkShapes(disc({50, 50}, 20), {{{990, 1000}, {1010, 1000}, {1010, 1000}, {990, 1000}}},
                false);
    INFO("beside a corner the two boxes overlap, but the shapes may not");
    checkShapes(disc({44, 24}, 5), box, false);
    checkShapes(disc({43, 23}, 5), box, true);
    INFO("two polygons are tested as they were before");
    checkShapes({{{-5, 8}, {45, 8}, {45, 12}, {-5, 12}}}, box, true);
    checkShapes({{{41, 0}, {50, 0}, {50, 9}}}, box, false);
}

TEST_CASE("an ear turns right and has no other corner in it", "[day10][points:2][fn:isEar]") {
    const Outline dart{{0, 0}, {10, 5}, {0, 10}, {4, 5}};
    CHECK(isEar(dart, 0));
    CHECK(isEar(dart, 2));
    INFO("corner 3 is the dent, and it lies inside the triangle of corner 1");
    CHECK_FALSE(isEar(dart, 3));
    CHECK_FALSE(isEar(dart, 1));
    INFO("a corner that is exactly on the cut is in the way too, and a straight corner is no ear");
    CHECK_FALSE(isEar({{0, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 8}, {5, 5}}, 1));
    CHECK_FALSE(isEar({{0, 0}, {10, 0}, {10, 10}, {5, 0}}, 1));
    CHECK_FALSE(isEar({{0, 0}, {10, 0}, {10, 10}, {10, 5}}, 1));
    CHECK_FALSE(isEar({{0, 0}, {5, 0}, {10, 0}, {5, 9}}, 1));
    INFO("corners beyond any one side of the triangle are not in the way, however small it is");
    CHECK(isEar({{0, 0}, {0.1F, 0}, {0.1F, 0.1F}, {0, 0.1F}}, 1));
    CHECK(isEar({{0, 0}, {4, 0}, {4, 4}, {9, 3}, {9, 9}, {-9, 9}, {-9, -9}, {2, -9}}, 1));
    CHECK_FALSE(isEar({{0, 0}, {0.5F, 0.25F}, {0, 0.5F}, {0.2F, 0.25F}}, 1));
}

TEST_CASE("a concave collider has its hollow whichever way it is wound",
          "[day10][points:2][fn:isEar]") {
    World world;
    for (const Outline& outline : {cup, Outline(cup.rbegin(), cup.rend())}) {
        const Collider& collider = place(world, {}, {.points = outline});
        for (int x = 1; x < 30; x += 4) {
            for (int y = 2; y < 20; y += 4) {
                INFO("looking at (" << x << ", " << y << ")");
                CHECK(collider.contains({x * 1.0F, y * 1.0F}) == (x < 10 || x > 20 || y > 15));
            }
        }
        CHECK_FALSE(collider.overlaps(place(world, {15, 8}, {.radius = 4})));
        CHECK(collider.overlaps(place(world, {15, 12}, {.radius = 4})));
    }
}

TEST_CASE("a circle collider scales as its drawing does", "[day10][points:1][fn:shapesOverlap]") {
    World world;
    GameObject& ball = world.scene().instantiate({100, 100});
    ball.addComponent<Circle>({.radius = 10, .fill = "red"});
    const Collider& collider = ball.addComponent<Collider>();
    ball.transform().scale = {-2, 2};
    CHECK(collider.contains({119, 100}));
    CHECK_FALSE(collider.contains({115, 115}));
    ball.transform().scale = {3, 1};
    CHECK(collider.contains({129, 100}));
    CHECK_FALSE(collider.contains({100, 111}));
    CHECK(boxOf(world.nextPicture().onlyFill("red")).width == about(60, 0.5));
}

TEST_CASE("an object can have several hit areas",
          "[day10][points:1][fn:shapesOverlap][fn:boundsOf]") {
    World world;
    GameObject& snowman = world.scene().instantiate({50, 50});
    const Collider& head = snowman.addComponent<Collider>({.radius = 5, .offset = {0, -15}});
    const Collider& body = snowman.addComponent<Collider>({.radius = 10});
    const Collider& snowball = place(world, {56, 35}, {.radius = 2});
    CHECK(head.overlaps(snowball));
    CHECK_FALSE(body.overlaps(snowball));
    CHECK(head.bounds().min == near({45, 30}));
}

TEST_CASE("a collider that crosses itself or is too large is an error that names its object",
          "[day10]") {
    World world;
    const Outline bowTie{{0, 0}, {10, 10}, {10, 0}, {0, 10}};
    const Outline pentagram{{0, -10}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}};
    for (const Outline& outline : {bowTie, pentagram, Outline(mostCorners + 1)}) {
        const Collider& collider = place(world, {}, {.points = outline});
        collider.gameObject().name = "Knot";
        const std::string error = errorFrom([&] { collider.contains({}); });
        CHECK(mentions(error, "Knot"));
        CHECK(mentions(error, outline.size() > mostCorners ? "1000 corners" : "crosses"));
    }
}

TEST_CASE("a circle stays a circle when it is scaled evenly or turned or mirrored", "[day10]") {
    World world;
    const Collider& ball = place(world, {}, {.radius = 0.5F});
    for (const Vector2 scale : {Vector2{3, 3}, {-3, 3}, {3, -3}, {0.5F, 0.5F}}) {
        ball.transform() = {{7, 8}, 1, scale};
        REQUIRE(ball.shapes().size() == 1);
        CHECK(ball.shapes()[0].radius == about(std::abs(scale.x) / 2));
    }
}

TEST_CASE("a collider takes its object's shape only if it has none of its own", "[day10]") {
    World world;
    const Collider& bare = place(world, {}, {});
    CHECK(bare.shapes().empty());
    GameObject& dot = world.scene().instantiate();
    dot.addComponent<Circle>({.radius = 0.5F});
    CHECK(dot.addComponent<Collider>().bounds().max == near({0.5F, 0.5F}));
    dot.addComponent<Polygon>({.points = cup});
    CHECK(dot.addComponent<Collider>({.radius = 2}).bounds().max == near({2, 2}));
    const Outline wedge{{0, 0}, {4, 0}, {0, 3}};
    CHECK(dot.addComponent<Collider>({.points = wedge}).bounds().max == near({4, 3}));
}

TEST_CASE("a collider at NaN overlaps nothing until it is put right", "[day10]") {
    World world;
    const Collider& lost = place(world, {std::nanf(""), 0}, {.points = cup});
    CHECK(lost.shapes().empty());
    lost.transform().position = {};
    CHECK(lost.contains({5, 5}));
}

TEST_CASE("a point on the cut between two pieces is inside", "[day10]") {
    World world;
    const Collider& dart = place(world, {}, {.points = {{0, 0}, {10, 5}, {0, 10}, {4, 5}}});
    CHECK(dart.contains({7, 5}));
    CHECK_FALSE(dart.overlaps(place(world, {9, 1}, {.radius = 1})));
}

float areaInside(const Outline& outline) {
    float twice = 0;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        twice += turnAt({}, outline[corner], outline[(corner + 1) % outline.size()]);
    }
    return std::abs(twice) / 2;
}

// Cuts up the outline at two sizes, both ways round, and starting from each of its corners.
void checkPieces(Outline outline, std::size_t mostPieces) {
    for (const float factor : {1.0F, 1.0F, 1.0F / 64, 1.0F}) {
        std::reverse(outline.begin(), outline.end());
        for (Vector2& corner : outline) {
            corner *= factor;
        }
        for (std::size_t turn = 0; turn < outline.size(); ++turn) {
            std::rotate(outline.begin(), outline.begin() + 1, outline.end());
            const std::vector<Outline> pieces = convexPieces(outline, "Piece");
            CHECK(pieces.size() <= mostPieces);
            float area = 0;
            for (const Outline& piece : pieces) {
                CHECK(piece.size() <= (mostPieces == 1 ? 4 : 3));
                CHECK(areaInside(piece) > 0);
                area += areaInside(piece);
            }
            CHECK(area / areaInside(outline) == about(1));
        }
    }
}

TEST_CASE("pieces cover an outline exactly and leave out its needless corners", "[day10]") {
    checkPieces(cup, 6);
    checkPieces({{0, 0}, {4, 4}, {8, 0}, {12, 4}, {16, 0}, {16, 8}, {8, 4}, {0, 8}}, 6);
    checkPieces({{0, 0}, {10, 5}, {0, 10}, {4, 5}}, 2);
    checkPieces({{0, 0}, {4, 0}, {8, 0}, {8, 8}, {8, 8}, {0, 8}}, 1);
    checkPieces({{0, 0}, {8, 0}, {8, 4}, {4, 4}, {4, 8}, {0, 8}}, 4);
    CHECK(convexPieces({{0, 0}, {4, 0}, {8, 0}, {0, 8}}, "Wedge").at(0).size() == 3);
    CHECK(convexPieces({}, "Nothing").empty());
}

TEST_CASE("an outline that touches itself is refused wherever it starts", "[day10]") {
    Outline pinched{{0, 0}, {20, 0}, {20, 10}, {10, 0}, {5, 10}, {0, 10}};
    for (std::size_t turn = 0; turn < pinched.size(); ++turn) {
        std::rotate(pinched.begin(), pinched.begin() + 1, pinched.end());
        CHECK(mentions(errorFrom([&] { convexPieces(pinched, "Pinched"); }), "touches itself"));
    }
}

TEST_CASE("a box contains the points on its edges", "[day10]") {
    const Bounds box{{1, 2}, {5, 8}};
    CHECK(box.contains({1, 2}));
    CHECK(box.contains({5, 8}));
    CHECK_FALSE(box.contains({5.1F, 8}));
}

TEST_CASE("a circle is outlined as its options say", "[day10]") {
    World world;
    world.spawn<Circle>(CircleOptions{.radius = 10, .stroke = "red", .lineWidth = 3});
    const Mark outline = world.nextPicture().only(Mark::Kind::Stroke);
    CHECK(outline.color == Color("red"));
    CHECK(outline.lineWidth == about(3));
    CHECK(outline.isClosed);
}

}  // namespace lesson10
