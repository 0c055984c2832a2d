#include "engine/daybreak.hpp"
#include "harness/harness.hpp"

namespace lesson01 {
using namespace engine;
using namespace harness;

const std::vector<Vector2> sail{{1, 2}, {30, 5}, {7, 40}};

TEST_CASE("a regular polygon starts straight up and goes clockwise",
          "[day01][points:2][fn:regularPolygon]") {
    INFO("y is down, so straight up is (0, -radius)");
    checkPoints(shapes::regularPolygon(4, 10), {{0, -10}, {10, 0}, {0, 10}, {-10, 0}});
    checkPoints(shapes::triangle(20), {{0, -20}, {17.32F, 10}, {-17.32F, 10}});
}

TEST_CASE("a polygon needs three sides", "[day01][points:1][fn:regularPolygon]") {
    CHECK(shapes::regularPolygon(3, 10).size() == 3);
    CHECK(shapes::regularPolygon(49, 10).size() == 49);
    CHECK(shapes::regularPolygon(2, 10).empty());
    CHECK(shapes::regularPolygon(-1, 10).empty());
}

TEST_CASE("a star takes turns between its two circles", "[day01][points:2][fn:star]") {
    checkPoints(shapes::star(2, 10, 3), {{0, -10}, {3, 0}, {0, 10}, {-3, 0}});
    checkPoints(shapes::star(3, 20, 4),
                {{0, -20}, {3.46F, -2}, {17.32F, 10}, {0, 4}, {-17.32F, 10}, {-3.46F, -2}});
    INFO("a star needs two tips");
    CHECK(shapes::star(1, 10, 3).empty());
}

TEST_CASE("a polygon is drawn through its points at its position",
          "[day01][points:2][fn:tracePolygon]") {
    const Picture picture = sketch([](Canvas& canvas) {
        fillPolygon(canvas, sail, {100, 200}, "tomato");
    });
    checkPoints(picture.onlyFill("tomato").points, {{101, 202}, {130, 205}, {107, 240}});
}

TEST_CASE("an outline returns to its start", "[day01][points:1][fn:tracePolygon]") {
    const Mark outline = sketch([](Canvas& canvas) {
                             strokePolygon(canvas, sail, {}, "navy", 3);
                         }).only(Mark::Kind::Stroke);
    CHECK(outline.color == Color("navy"));
    CHECK(outline.lineWidth == about(3));
    INFO("the path should be closed, or the last side is missing");
    CHECK(outline.isClosed);
}

TEST_CASE("each polygon starts a new path", "[day01][points:1][fn:tracePolygon]") {
    const Picture picture = sketch([](Canvas& canvas) {
        fillPolygon(canvas, sail, {}, "red");
        fillPolygon(canvas, {}, {}, "green");
        fillPolygon(canvas, sail, {50, 0}, "blue");
    });
    INFO("the first shape should not be painted again, and no points should paint nothing");
    CHECK(picture.fillColors() == std::vector<Color>{"red", "blue"});
}

TEST_CASE("a slice runs clockwise from one angle to the other", "[day01][points:2][fn:fillSlice]") {
    const Picture picture = sketch([](Canvas& canvas) {
        fillCircle(canvas, {500, 500}, 5, "red");
        fillSlice(canvas, {100, 200}, 40, pi / 2, pi, "gold");
    });
    const Mark slice = picture.onlyFill("gold");
    INFO("from pi / 2 to pi is the bottom left quarter, with its point at the centre");
    CHECK(centerOf(slice) == near({80, 220}, 0.5F));
    CHECK(areaOf(slice) == about(pi * 40 * 40 / 4, 30));
}

TEST_CASE("a label is centred on its point", "[day01][points:1][fn:drawLabel]") {
    const Mark label = sketch([](Canvas& canvas) {
                           drawLabel(canvas, "Daybreak", {300, 120}, 30, "orange");
                       }).only(Mark::Kind::Text);
    CHECK(label.text == "Daybreak");
    CHECK(label.fontSize == about(30));
    CHECK(label.color == Color("orange"));
    CHECK(centerOf(label) == near({300, 120}));
}

TEST_CASE("a colour can be written in three ways", "[day01]") {
    CHECK(Color("skyblue") == Color(135, 206, 235));
    CHECK(Color("#87ceeb") == Color("rgb(135, 206, 235)"));
    CHECK(mentions(errorFrom([] { return Color("skyblew"); }), "skyblew"));
}

TEST_CASE("rectangles and circles are centred", "[day01]") {
    checkPoints(shapes::rectangle(6, 10), {{-3, -5}, {3, -5}, {3, 5}, {-3, 5}});
    const Mark disc = sketch([](Canvas& canvas) {
                          fillCircle(canvas, {70, 90}, 40, "red");
                      }).onlyFill("red");
    CHECK(centerOf(disc) == near({70, 90}, 0.5F));
    CHECK(areaOf(disc) == about(pi * 40 * 40, 100));
}

TEST_CASE("a disc is not joined to what was drawn before it", "[day01]") {
    const Picture picture = sketch([](Canvas& canvas) {
        fillCircle(canvas, {100, 100}, 10, "red");
        fillCircle(canvas, {300, 100}, 10, "blue");
    });
    CHECK(boxOf(picture.onlyFill("blue")).width == about(20, 0.5));
}

}  // namespace lesson01
