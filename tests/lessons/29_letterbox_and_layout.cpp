#include "harness/world.hpp"

namespace lesson29 {
using namespace engine;
using namespace harness;

// An 800 by 600 game in a window of another size.
struct Cinema : World {
    explicit Cinema(platform::Size window)
        : World(engine::play<Scene>({.letterbox = Vector2{800, 600}, .barColor = "navy"}),
                {.size = window}) {}
};

void checkBounds(const Bounds& bounds, Vector2 min, Vector2 max) {
    CHECK(bounds.min == near(min));
    CHECK(bounds.max == near(max));
}

TEST_CASE("the screen is as large as fits and centred", "[day29][points:2][fn:Letterbox::fit]") {
    const Letterbox wide = Letterbox::fit({800, 600}, {1920, 1080});
    CHECK(wide.scale == about(1.8));
    CHECK(wide.offset == near({240, 0}));
    CHECK(wide.windowSize == near({1920, 1080}));
    const Letterbox tall = Letterbox::fit({800, 600}, {400, 900});
    CHECK(tall.scale == about(0.5));
    CHECK(tall.offset == near({0, 300}));
}

TEST_CASE("the mouse is mapped through the bars",
          "[day29][points:2][fn:Letterbox::windowToScreen]") {
    Cinema cinema({1920, 1080});
    const Input& input = cinema.context().input;
    cinema.play("move 240 0");
    CHECK(input.mousePosition() == near({0, 0}));
    cinema.play("move 960 540");
    CHECK(input.mousePosition() == near({400, 300}));
    cinema.play("resize 800 1000; move 100 250");
    CHECK(input.mousePosition() == near({100, 50}));
    CHECK(cinema.scene().screenSize() == near({800, 600}));
    CHECK(Letterbox{.scale = 0}.windowToScreen({5, 5}) == near({-1, -1}));
}

TEST_CASE("the game is drawn between the bars", "[day29][points:2][fn:Letterbox::applyToCanvas]") {
    Cinema cinema({1920, 1080});
    cinema.scene().instantiate({100, 50}).addComponent<Polygon>(
        {.points = shapes::rectangle(2, 2)});
    CHECK(centerOf(cinema.nextPicture().onlyFill("white")) == near({420, 90}));
    cinema.play("resize 400 900; wait 1");
    CHECK(centerOf(cinema.picture().onlyFill("white")) == near({50, 325}));
}

TEST_CASE("the bars cover what is not the screen", "[day29][points:2][fn:Letterbox::drawBars]") {
    for (const Vector2 offset :
         {Vector2{30, 0}, Vector2{0, 20}, Vector2{0.75F, 0}, Vector2{0, 0.75F}}) {
        const Letterbox box{.offset = offset, .windowSize = {200, 100}};
        const std::vector<Mark> bars =
            sketch([&](Canvas& canvas) { box.drawBars(canvas, "navy"); }).fills("navy");
        const Bounds screen{offset, box.windowSize - offset};
        for (const float x : {0.5F, 29.5F, 30.5F, 169.5F, 170.5F, 199.5F}) {
            for (const float y : {0.5F, 19.5F, 20.5F, 79.5F, 80.5F, 99.5F}) {
                const bool isPainted = std::any_of(bars.begin(), bars.end(), [&](const Mark& bar) {
                    return isInside({x, y}, bar);
                });
                INFO("at " << (Vector2{x, y}) << " of a 200 by 100 window, with offset " << offset);
                CHECK(isPainted == !screen.contains({x, y}));
            }
        }
    }
}

TEST_CASE("a click on a bar hits nothing", "[day29][points:1][fn:Letterbox::windowToScreen]") {
    Cinema cinema({1920, 1080});
    int clicks = 0;
    cinema.spawn<Button>(ButtonOptions{.size = {400, 400}, .onClick = [&] { ++clicks; }});
    cinema.play("click 230 50; wait 1");
    CHECK(clicks == 0);
    cinema.play("click 250 50; wait 1");
    CHECK(clicks == 1);
    CHECK(cinema.picture().marks.back().color == Color("navy"));
}

TEST_CASE("each corner is an offset from its anchor", "[day29][points:2][fn:Anchors::within]") {
    const Anchors anchors{{0.25F, 0.1F}, {0.5F, 0.9F}, {3, 4}, {-5, 6}};
    checkBounds(anchors.within({{100, 30}, {300, 130}}), {153, 44}, {195, 126});
}

TEST_CASE("a point anchor keeps its size and its corner", "[day29][points:2][fn:Anchors::at]") {
    World world;
    const auto& badge = world.spawn<RectTransform>(Anchors::at({1, 0.5F}, {-10, 5}, {60, 20}));
    world.step();
    checkBounds(badge.rectangle(), {730, 295}, {790, 315});
    CHECK(badge.transform().position == near({790, 305}));
    world.play("resize 400 100; wait 1");
    checkBounds(badge.rectangle(), {330, 45}, {390, 65});
    CHECK(badge.transform().position == near({390, 55}));
}

TEST_CASE("a stretched rectangle follows its parent", "[day29][points:2][fn:Anchors::within]") {
    World world({.size = {200, 100}});
    const auto& panel = world.spawn<RectTransform>(Anchors::stretched(10));
    GameObject& inner = world.spawn<RectTransform>(Anchors::stretched(5)).gameObject();
    inner.setParent(&panel.gameObject());
    inner.addComponent<Button>({.fill = "red"});
    CHECK(boxOf(world.nextPicture().onlyFill("red")) == platform::Rectangle{15, 15, 170, 70});
    checkBounds(panel.rectangle(), {10, 10}, {190, 90});
    world.play("resize 500 300; wait 1");
    checkBounds(panel.rectangle(), {10, 10}, {490, 290});
    CHECK(boxOf(world.picture().onlyFill("red")) == platform::Rectangle{15, 15, 470, 270});
}

TEST_CASE("a window of no size does no harm", "[day29]") {
    Cinema cinema({800, 600});
    const Probe& probe = cinema.spawn<Probe>();
    cinema.host().resize({0, 0});
    cinema.play("click 0 0; wait 2");
    CHECK(cinema.context().input.mousePosition().isFinite());
    CHECK(probe.updates >= 2);
}

}  // namespace lesson29
